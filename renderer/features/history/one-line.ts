import { listed } from '@shared/base/text'
import type { ShownResult } from '@shared/league/shown-result'
import { figure, isolated, ordinal } from '@renderer/ui/wording'

/** "1st Amara 10, 2nd Ben 7". */
export function inOneLine({ sides }: ShownResult): string {
  const parts = sides.map(({ place, won, names, score }) => [
    place ? ordinal(place) : won ? 'Won:' : 'Lost:',
    listed(names.map(isolated)),
    ...(score === null ? [] : [figure(score)]),
  ])
  return parts.map((words) => words.join(' ')).join(', ')
}
