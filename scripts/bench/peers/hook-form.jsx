// The baseline: the form as the two libraries' own guides would have it written. Each question
// subscribes only to what it needs, so a keystroke renders one box and checks one or two.
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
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
    pattern: {
      value: kind === 'money' ? /^\d+(\.\d\d?)?$/ : /^\d+$/,
      message: 'Please enter a number',
    },
    max: { value: largestNumber, message: 'This is too high' },
    validate: atLeast && ((value) => isEnough(value) || 'This is too low'),
    deps: boundedBy.has(name) ? prefix + boundedBy.get(name) : undefined,
  };
}

function QuotingLabel({ question: { name, quotes }, control }) {
  return labelOf(name, useWatch({ control, name: quotes, exact: true }) || 'you');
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
      label={question.quotes ? <QuotingLabel {...{ question, control }} /> : labelOf(question.name)}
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

function Ticks({ question: { name }, control }) {
  const { field, fieldState } = useController({ control, name, rules: { required } });
  const toggle = (option, isTicked) =>
    field.onChange(
      options.filter((each) => (each === option ? isTicked : field.value.includes(each))),
    );
  return (
    <FormControl component="fieldset" error={fieldState.invalid}>
      <FormLabel component="legend">{labelOf(name)}</FormLabel>
      {options.map((option) => (
        <FormControlLabel
          key={option}
          label={option}
          control={
            <Checkbox
              checked={field.value.includes(option)}
              onChange={(_, isTicked) => toggle(option, isTicked)}
            />
          }
        />
      ))}
      {fieldState.error && <FormHelperText>{fieldState.error.message}</FormHelperText>}
    </FormControl>
  );
}

function Sum({ question: { name, adds }, control }) {
  const [first, second] = useWatch({ control, name: adds, exact: true });
  return (
    <FormLabel>
      {labelOf(name)} <output>{(Number(first) + Number(second)).toLocaleString('en-GB')}</output>
    </FormLabel>
  );
}

function File({ question: { name }, control }) {
  const { field } = useController({ control, name, rules: { required } });
  return (
    <Button component="label">
      {labelOf(name)} {field.value.fileName}
      <input
        type="file"
        onChange={({ target }) => field.onChange({ fileName: target.files[0].name })}
      />
    </Button>
  );
}

const Notice = ({ question }) => <Alert severity="info">{labelOf(question.name)}</Alert>;

const controls = {
  text: Box,
  number: Box,
  money: Box,
  yesNo: Radios,
  choice: Radios,
  multiChoice: Ticks,
  workedOut: Sum,
  notice: Notice,
  file: File,
};

function When({ test: [name, value], control, children }) {
  return [useWatch({ control, name, exact: true })].flat().includes(value) && children;
}

function Question(props) {
  const { kind, whenTicked, when = whenTicked } = props.question;
  const Control = controls[kind];
  return when ? (
    <When test={when} control={props.control}>
      <Control {...props} />
    </When>
  ) : (
    <Control {...props} />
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
