import { ruleFileText } from '@shared/ranking/rule-file'
import type { RuleSet } from '@shared/ranking/rule-set'
import { callRoute, safeFileName, saveFile } from '@renderer/link/transfers'

export function saveRuleFile(rules: RuleSet, name = rules.name): void {
  const file = new Blob([ruleFileText(rules)], { type: 'application/json' })
  saveFile(file, safeFileName(`${name} rules.json`))
}

/** Rejects with a `Refusal`. */
export async function openRuleFile(file: File): Promise<RuleSet> {
  const answer = await callRoute(`/api/rule-files?name=${encodeURIComponent(file.name)}`, file)
  return (await answer.json()) as RuleSet
}
