import {
  EMBLEMS,
  initialMarks,
  isSameToken,
  TOKEN_COLOURS,
  type PlayerToken,
} from '@shared/seating/player-tokens'

interface Newcomer {
  name: string
  /** What they chose on an earlier evening. */
  choice: PlayerToken | undefined
}

interface Others {
  here: PlayerToken[]
  /** Those of `here` who sit at the newcomer's table. */
  beside: PlayerToken[]
  /** Everybody's choices, which are kept free in case they come later. */
  chosen: PlayerToken[]
}

/**
 * Their choice, unless somebody here has it. Otherwise the rarest colour, with a mark that nobody
 * else has while any is left, so that two people differ by more than colour.
 */
export function tokenFor(
  { name, choice }: Newcomer,
  { here, beside, chosen }: Others,
): PlayerToken {
  if (choice && !here.some((token) => isSameToken(token, choice))) return choice
  const colours = rarestFirst(rarestFirst(TOKEN_COLOURS, here, 'colour'), beside, 'colour')
  const usual = rarestFirst([...initialMarks(name), ...EMBLEMS], here, 'mark')
  const marks = [...(choice ? [choice.mark] : []), ...rarestFirst(usual, beside, 'mark')]
  const offers = marks.flatMap((mark) => colours.map((colour) => ({ colour, mark })))
  const firstNotIn = (taken: PlayerToken[]): PlayerToken | undefined =>
    offers.find((offer) => !taken.some((token) => isSameToken(token, offer)))
  return firstNotIn([...here, ...chosen]) ?? firstNotIn(here) ?? (offers[0] as PlayerToken)
}

/** Of people who come together, those who have chosen a token are served first. */
export function choosersFirst<One extends Newcomer>(newcomers: One[]): One[] {
  return [...newcomers].sort((a, b) => Number(Boolean(b.choice)) - Number(Boolean(a.choice)))
}

function rarestFirst<Item>(items: Item[], among: PlayerToken[], part: keyof PlayerToken): Item[] {
  const counted = items.map((item) => ({
    item,
    count: among.filter((token) => token[part] === item).length,
  }))
  return counted.sort((a, b) => a.count - b.count).map(({ item }) => item)
}
