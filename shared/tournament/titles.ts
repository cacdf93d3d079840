import { at } from '../base/seats'
import { groupLetter } from './groups'
import type { Heat, Source } from './tournament'

const LAST_ROUNDS = ['Semi-final', 'Quarter-final']

/** "Round 2", "Semi-final", "Losers’ round 3". `heats` are all of the tournament's. */
export function roundTitle({ bracket, round }: Heat, heats: readonly Heat[]): string {
  if (bracket === 'rounds') return `Round ${round}`
  if (bracket === 'third') return 'Third place'
  if (bracket === 'reset') return 'Final reset'
  const final = heats.findLast((heat) => heat.bracket === 'final')
  const feeders =
    final?.sources.flatMap((from) => ('heat' in from ? at(heats, from.heat) : [])) ?? []
  const [first, second] = feeders
  // Two entrants have no losers' bracket, so one heat sends both to the grand final.
  const hasSecondChance = second !== undefined && (second.bracket === 'losers' || second === first)
  const isDouble = final?.goOn === 1 && hasSecondChance
  if (bracket === 'final') return isDouble ? 'Grand final' : 'Final'

  const toGo = (feeders.find((heat) => heat.bracket === bracket)?.round ?? round) - round
  if (isDouble) {
    const side = bracket === 'winners' ? 'Winners’' : 'Losers’'
    return toGo === 0 ? `${side} final` : `${side} round ${round}`
  }
  if (final?.goOn === 0 && round === 1) return 'Heat'
  return LAST_ROUNDS[toGo] ?? `Knockout round ${round}`
}

/** "Semi-final 2", "Round 3, heat 4". */
export function heatTitle(heat: Heat, heats: readonly Heat[]): string {
  const title = roundTitle(heat, heats)
  if (heat.group !== undefined)
    return `${title}, group ${groupLetter(heat.group)}, heat ${heat.number}`
  const inRound = (other?: Heat): boolean =>
    other?.bracket === heat.bracket && other.round === heat.round
  if (heat.number === 1 && !inRound(heats[heat.id + 1])) return title
  return /\d$/.test(title) ? `${title}, heat ${heat.number}` : `${title} ${heat.number}`
}

/** "Winner of Semi-final 1", "No. 2 from Heat 3". Null for a seat that the draw filled. */
export function awaitedFrom(source: Source, heats: readonly Heat[]): string | null {
  if ('entrant' in source) return null
  const feeder = at(heats, source.heat)
  const title = heatTitle(feeder, heats)
  if (source.rank === 0) return `Winner of ${title}`
  return feeder.sources.length === 2 ? `Loser of ${title}` : `No. ${source.rank + 1} from ${title}`
}
