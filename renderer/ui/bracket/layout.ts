import { at } from '@shared/base/seats'
import type { TournamentView } from '@shared/protocol/tournaments'
import { fits, LETTER, type Drawing, type Space } from './drawing'
import { eliminationParts } from './elimination'
import { fixturesOf } from './fixtures'
import { tableParts } from './tables'

/** Widths of a box: for about twelve condensed letters, for a heat's title, and for thirty letters. */
const SQUEEZED = 8.3
const TITLED = 12
export const WIDEST = 19
/** A seed, a score and the padding. */
const BESIDE_A_NAME = 4.6
const GAPS = [1.4, 0.55]

type Knockout = Pick<TournamentView, 'heats' | 'entrants'>

/** In any one unit. */
export interface Surface {
  width: number
  height: number
  /** Of the text, largest first. */
  sizes: number[]
  /** What the smallest text makes do with. */
  captions: Space['captions']
  /** Of a box, in `em`, where the edges set no limit. */
  widest?: number
}

export interface Page extends Drawing {
  /** Which part of the bracket it is. Null for the whole. */
  part: string | null
  /** Of the text, in the surface's unit. */
  size: number
}

type Sized = Space & Pick<Page, 'size'>

/** The width at which no name is cut short. */
export function widthWanted({ entrants }: Pick<Knockout, 'entrants'>): number {
  const letters = Math.max(0, ...entrants.map(({ name }) => name.length))
  return Math.min(WIDEST, Math.max(TITLED, BESIDE_A_NAME + LETTER * letters))
}

/** As few pages as the smallest text needs, and on each the largest text that leaves names whole. */
export function layOutBracket(knockout: Knockout, surface: Surface): Page[] {
  const fixtures = fixturesOf(knockout.heats)
  if (fixtures.length === 0) return []
  const wanted = Math.min(widthWanted(knockout), surface.widest ?? Infinity)
  const spacesAt = (size: number, narrowest: number, captions: Space['captions']): Sized[] =>
    GAPS.map((gap) => {
      const [width, height] = [surface.width / size, surface.height / size]
      return { size, width, height, narrowest, widest: surface.widest ?? wanted + 2, captions, gap }
    })
  const smallest = at(surface.sizes, -1)
  const roomiestFirst = [
    ...surface.sizes.flatMap((size) => spacesAt(size, wanted, 'each')),
    ...spacesAt(smallest, TITLED, 'each'),
    ...surface.sizes.flatMap((size) => spacesAt(size, wanted, surface.captions)),
    ...spacesAt(smallest, SQUEEZED, surface.captions),
  ]
  const densest = at(roomiestFirst, -1)

  const endsAtOneTable = fixtures.some(({ bracket, goOn }) => bracket === 'final' && goOn === 0)
  const parts = endsAtOneTable ? tableParts(fixtures, densest) : eliminationParts(fixtures, densest)
  return parts.map(({ name, draw }) => {
    const space = roomiestFirst.find((each) => fits(draw(each), each)) ?? densest
    return { ...draw(space), part: name, size: space.size }
  })
}
