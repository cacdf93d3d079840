import { MOST_LEVELS } from '@shared/base/nesting'
import { MAX_ROWS, refuseFile, refuseTooMuch } from './limits'

/** A play in BG Stats is an object, with a few lists and an object for each player. */
const MAX_LISTS_AND_OBJECTS = 8 * MAX_ROWS

/** May `refuse`. */
export function parseJson(name: string, text: string): unknown {
  checkShape(name, text)
  try {
    return JSON.parse(text.trim())
  } catch {
    refuseFile(name, 'its JSON is broken or cut short. Export it again.')
  }
}

/** Before parsing, which turns each bracket into some fifty bytes. */
function checkShape(name: string, text: string): void {
  let [depth, opened, inQuotes] = [0, 0, false]
  for (let index = 0; index < text.length; index++) {
    const letter = text[index]
    if (letter === '"') inQuotes = !inQuotes
    else if (inQuotes) index += letter === '\\' ? 1 : 0
    else if (letter === ']' || letter === '}') depth--
    else if (letter === '[' || letter === '{') {
      if (++depth > MOST_LEVELS) {
        refuseFile(name, 'its JSON is nested too deeply. Save the sheet as xlsx or CSV.')
      }
      if (++opened > MAX_LISTS_AND_OBJECTS) refuseTooMuch(name)
    }
  }
}
