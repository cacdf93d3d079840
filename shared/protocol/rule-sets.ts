import { z } from 'zod'
import { ruleSetSchema, type RuleSet } from '../ranking/rule-set'
import { id } from './fields'

/** The host's own rule sets. A tournament keeps a copy of its own, which these never change. */
export const ruleSetSchemas = {
  /** Without a `ruleSetId`, it adds one. */
  'rules.save': z.object({ ruleSetId: id.optional(), rules: ruleSetSchema }),
  'rules.delete': z.object({ ruleSetId: id }),
}

export interface SavedRuleSet {
  id: string
  rules: RuleSet
}
