import { ruleSetIn } from '@shared/ranking/rule-file'
import type { RuleSet } from '@shared/ranking/rule-set'
import { parseJson } from '../sheets/json-text'
import type { GivenFile } from '../sheets/open-file'
import { textOf } from '../sheets/text'

export const RULE_FILE_MEGABYTES = 1

/** May `refuse`. */
export function readRules({ name, bytes }: GivenFile): RuleSet {
  const text = textOf(Buffer.from(bytes))?.trim() ?? ''
  return ruleSetIn(name, text.startsWith('{') ? parseJson(name, text) : null)
}
