// The baseline: the form as the two libraries' own guides would have it written. Each question
// subscribes only to what it needs, so a keystroke renders one box and checks one or two.
import Button from '@mui/material/Button';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { createRoot } from 'react-dom/client';
import { useController, useFieldArray, useForm, useWatch } from 'react-hook-form';
import { labelOf, largestNumber, options, rowQuestions, textLength } from '../pages/questions.js';
import { form, offer } from '../pages/stage.js';

const required = 'Please answer this';

const boundedBy = new Map(
  [...form.questions, ...rowQuestions].map(({ name, atLeast }) => [atLeast, name]),
);

function rulesOf({ name, kind, atLeast }, prefix, getValues) {
  if (kind === 'text') {
    return {
      required,
      minLength: { value: textLength.min, message: 'This is too short' },
      maxLength: { value: textLength.max, message: 'This is too long' },
    };
  }
  const isEnough = (value) => Number(value) >= Number(getValues(prefix + atLeast));
  return {
    required,
    pattern: { value: /^\d+$/, message: 'Please enter a whole number' },
    max: { value: largestNumber, message: 'This is too high' },
    validate: atLeast && ((value) => isEnough(value) || 'This is too low'),
    deps: boundedBy.has(name) ? prefix + boundedBy.get(name) : undefined,
  };
}

function Box({ question, prefix = '', control, getValues }) {
  const rules = rulesOf(question, prefix, getValues);
  const { field, fieldState } = useController({ control, name: prefix + question.name, rules });
  const { ref, value = '', ...rest } = field;
  return (
    <TextField
      {...rest}
      value={value}
      inputRef={ref}
      label={labelOf(question.name)}
      error={fieldState.invalid}
      helperText={fieldState.error?.message}
    />
  );
}

function Radios({ question: { name, kind }, control }) {
  const rules = { validate: (value) => value !== undefined || required };
  const { field, fieldState } = useController({ control, name, rules });
  const choices =
    kind === 'yesNo'
      ? { Yes: true, No: false }
      : Object.fromEntries(options.map((each) => [each, each]));
  return (
    <FormControl component="fieldset" error={fieldState.invalid}>
      <FormLabel component="legend">{labelOf(name)}</FormLabel>
      <RadioGroup name={name} value={String(field.value)} onBlur={field.onBlur}>
        {Object.entries(choices).map(([label, value]) => (
          <FormControlLabel
            key={label}
            label={label}
            value={String(value)}
            control={<Radio onChange={() => field.onChange(value)} />}
          />
        ))}
      </RadioGroup>
      {fieldState.error && <FormHelperText>{fieldState.error.message}</FormHelperText>}
    </FormControl>
  );
}

function When({ test: [name, value], control, children }) {
  return useWatch({ control, name, exact: true }) === value && children;
}

function Question(props) {
  const { kind, when } = props.question;
  const input = kind === 'text' || kind === 'number' ? <Box {...props} /> : <Radios {...props} />;
  return when ? (
    <When test={when} control={props.control}>
      {input}
    </When>
  ) : (
    input
  );
}

function Rows(props) {
  const { fields, append, remove } = useFieldArray({ control: props.control, name: 'rows' });
  return (
    <>
      {fields.map(({ id }, index) => (
        <Stack key={id} spacing={2}>
          {rowQuestions.map((question) => (
            <Box key={question.name} question={question} prefix={`rows.${index}.`} {...props} />
          ))}
          <Button onClick={() => remove(index)}>Remove</Button>
        </Stack>
      ))}
      <Button onClick={() => append({})}>Add another</Button>
    </>
  );
}

function HandWritten() {
  const { control, getValues, handleSubmit } = useForm({
    defaultValues: form.answers,
    mode: 'onChange',
  });
  return (
    <Stack component="form" spacing={2} onSubmit={handleSubmit(() => {})}>
      {form.questions.map((question) => (
        <Question key={question.name} {...{ question, control, getValues }} />
      ))}
      <Rows {...{ control, getValues }} />
      <Button type="submit" variant="contained">
        Continue
      </Button>
    </Stack>
  );
}

offer((root) => createRoot(root).render(<HandWritten />));
