import { plainWords } from '@shared/base/text'
import type { Cell } from './grid'

const TOTAL =
  /^(?:(?:grand|sub|season|overall) ?)?(?:totals?|totaal|totale|totaux|sum|summe|gesamt|average|avg)$/
const SUMMARY =
  /^(?:overall|mean|median|(?:best|worst|top|high|highest|low|lowest)(?: score)?|(?:games |matches |times )?(?:played|won|lost)|plays|wins|losses|win rate|(?:final )?(?:rank|ranking|place|position|standings?)|(?:league )?points|siege|schnitt|durchschnitt)$/

/** "Wins", "Best" or "Games played", which label a row that is worked out from the others. */
export function isSummaryWord(cell: Cell): boolean {
  return typeof cell === 'string' && cell.length < 20 && SUMMARY.test(plainWords(cell))
}

/** "Total", "Subtotal:", "Average". */
export function isTotalWord(cell: Cell): boolean {
  return typeof cell === 'string' && cell.length < 20 && TOTAL.test(plainWords(cell))
}

/** Also "Total for March", and the "Azul Total" that Excel writes. A name could be like these. */
export function isTotalLabel(cell: Cell): boolean {
  return isTotalWord(cell) || /^(?:sub ?)?totals? | totals?$/.test(plainWords(cell))
}

/** Null for anything that is not a plain yes or no. */
export function yesOrNo(cell: Cell): boolean | null {
  if (/^(?:y|yes|true|1|x|ja|oui|si|✓|✔|✅)\ufe0f?$/iu.test(String(cell))) return true
  return /^(?:n|no|false|0|nein|non|nee)$/i.test(String(cell)) ? false : null
}
