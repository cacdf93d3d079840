import { at } from '@shared/base/seats'
import { fits, numbered, type Part, type Space } from './drawing'
import { byRound, type Fixture } from './fixtures'
import { hasTwoSides, oneSided, treesOf, twoSided, type Tree } from './trees'

/** Once there have to be pages, names need not be squeezed as they are to save one. */
const NARROWEST_WHEN_PAGED = 10.5

/** A single or double elimination. */
export function eliminationParts(fixtures: Fixture[], space: Space): Part[] {
  const roundsIn = (bracket: Fixture['bracket']): Fixture[][] =>
    byRound(fixtures.filter((fixture) => fixture.bracket === bracket))
  const [winners, losers, final] = [roundsIn('winners'), roundsIn('losers'), roundsIn('final')]
  const annex = fixtures.find(({ bracket }) => bracket === 'third' || bracket === 'reset')

  const sideBySide = Array.from({ length: Math.max(winners.length, losers.length) }, (_, index) => [
    ...(winners[index] ?? []),
    ...(losers[index] ?? []),
  ])
  const whole = drawer(treesOf([...sideBySide, ...final]), annex)
  if (fits(whole(space), space)) return [{ name: null, draw: whole }]
  if (losers.length === 0) return inSpans([...winners, ...final], annex, space, null)

  const unbeaten = drawer(treesOf(winners), undefined)
  const lastChance = [...at(winners, -1), ...at(losers, -1)]
  return [
    ...(fits(unbeaten(space), space)
      ? [{ name: 'Winners’ bracket', draw: unbeaten }]
      : inSpans(winners, undefined, space, 'Winners’')),
    ...inSpans([...losers.slice(0, -1), lastChance, ...final], annex, space, 'Losers’'),
  ]
}

function drawer(trees: Tree[], annex: Fixture | undefined): Part['draw'] {
  const [root, other] = trees
  return (space) => {
    const plain = oneSided(trees, annex, space)
    if (fits(plain, space) || !root || other || !hasTwoSides(root)) return plain
    return twoSided(root, annex, space)
  }
}

/** As many rounds at a time as fit. Each span starts with the last round of the one before. */
function inSpans(
  columns: Fixture[][],
  annex: Fixture | undefined,
  tight: Space,
  side: string | null,
): Part[] {
  const space = { ...tight, narrowest: Math.max(tight.narrowest, NARROWEST_WHEN_PAGED) }
  const shareAPage = (trees: Tree[]): boolean => fits(drawer(trees, annex)(space), space)
  const span = (from: number, to: number): Tree[] => treesOf(columns.slice(from, to + 1))
  const last = columns.length - 1
  const parts: Part[] = []

  for (let from = 0, to = -1; to < last; from = to) {
    to = Math.min(from + 1, last)
    while (to < last && span(from, to + 1).every((tree) => shareAPage([tree]))) to += 1
    // The final's page reaches back to the quarter-finals, so that it never stands alone.
    while (to === last && from > Math.max(0, last - 2) && shareAPage(span(from - 1, to))) {
      from -= 1
    }
    const draws = packed(span(from, to), shareAPage).map((trees) => drawer(trees, annex))
    const name = spanName(columns.slice(from, to + 1), side)
    parts.push(...numbered(name, draws))
  }
  return parts
}

function packed(trees: Tree[], fitTogether: (trees: Tree[]) => boolean): Tree[][] {
  const groups: Tree[][] = []
  for (const tree of trees) {
    const group = groups.at(-1)
    if (group && fitTogether([...group, tree])) group.push(tree)
    else groups.push([tree])
  }
  return groups
}

function spanName(columns: Fixture[][], side: string | null): string {
  const [first, last] = [at(at(columns, 0), -1), at(at(columns, -1), -1)]
  if (last.bracket === 'final') return side ? `${side} bracket and final` : 'The finals'
  return `${side ? `${side} rounds` : 'Rounds'} ${first.round} to ${last.round}`
}
