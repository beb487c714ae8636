import { TagToken, toValueSync, type Template } from 'liquidjs';
import { kept } from '#foundation/memo.ts';
import type { BrandDraft, WordingDraft } from '../../draft.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { positionOf, startOf } from '../../source/positions.ts';
import { notA } from '../../suggest.ts';
import { templateFault, tokenPosition } from '../../templates/faults.ts';
import { openLiquid } from '../../templates/liquid.ts';
import { mailPath, mailTemplates } from '../../templates/paths.ts';
import { eachBrand } from '../check.ts';

// Parsing formats nothing, and a brand's own formats may be at fault.
const formats = { locale: 'en-GB', currency: 'GBP', timeZone: 'UTC' };
const parser = openLiquid({ files: {}, formats, output: 'text' });

const tagsThatReadFiles = ['render', 'include', 'layout'];

function everyPart(parts: readonly Template[]): Template[] {
  return parts.flatMap((part) => [
    part,
    ...everyPart(part.children ? toValueSync(part.children(false, true)) : []),
  ]);
}

/** Brands share most templates, and a preview checks them again at every save. */
const parsed = new Map<string, Template[]>();

const partsOf = (source: string): Template[] =>
  kept(parsed, source, () => everyPart(parser.parse(source)));

function missingParts(parts: readonly Template[], file: string, known: string[]): Finding[] {
  return parts.flatMap(({ token }) => {
    if (!(token instanceof TagToken) || !tagsThatReadFiles.includes(token.name)) return [];
    const name = /^(['"])([^{]*?)\1/.exec(token.args)?.[2];
    if (name === undefined || known.includes(name)) return [];
    const message = notA(name, 'a template in content/<language>/', known);
    return [errorAt(tokenPosition(file, token), 'missing-template', message)];
  });
}

function faultsOf(words: WordingDraft): Finding[] {
  const files = [...words.contentFiles].filter(([path]) => path.endsWith('.liquid'));
  const known = files.map(([path]) => path.replace(/\.liquid$/, ''));
  return files.flatMap(([path, file]) => {
    const source = words.content[path] ?? '';
    if (/^mail\/[^/]+$/.test(path) && !/^Subject:.+/.test(source)) {
      const message = 'An e-mail starts with "Subject:" and its subject.';
      return [errorAt(startOf(file), 'invalid-template', message)];
    }
    try {
      return missingParts(partsOf(source), file, known);
    } catch (error) {
      return [templateFault(error, path, words)];
    }
  });
}

function missingMail(brand: BrandDraft, language: string, { content }: WordingDraft): Finding[] {
  const paths = mailTemplates.map(mailPath).filter((path) => content[path] === undefined);
  // A brand with no scheme has no base to speak of, which is reported already.
  if (paths.length === 0 || brand.schemes.length === 0) return [];
  const wanted = paths.map((path) => `content/${language}/${path}`).join(' or ');
  const message = `Neither this brand nor a base of it has ${wanted}.`;
  return [errorAt(positionOf(brand.settings), 'missing-template', message)];
}

export const templates = eachBrand((brand) =>
  [...brand.wording].flatMap(([language, words]) => [
    ...faultsOf(words),
    ...missingMail(brand, language, words),
  ]),
);
