import { counted, listed } from '@shared/base/text'
import type { StandingRow } from '@shared/league/figures'
import {
  forOneGame,
  shortOfQualifying,
  type Scheme,
  type Scoring,
  type Season,
} from '@shared/league/season'
import { titled } from '@renderer/features/history/result-wording'
import { figure, shortDate } from '@renderer/ui/wording'

const MOST_GAMES_NAMED = 4

export const SCHEMES: Record<Scheme['kind'], Record<'title' | 'example' | 'together', string>> = {
  share: {
    title: 'Share of opponents beaten',
    example:
      '1 for taking part, and up to 4 for the share beaten. A table of five gets 5, 4, 3, 2, 1 and one of three 5, 3, 1.',
    together: '3 points each',
  },
  places: {
    title: 'Points by place',
    example: 'From your own table. With 10, 6, 3, 1, two who tie for first get 8 each.',
    together: 'they share the points of all their places',
  },
  wins: {
    title: 'Wins only',
    example: '1 for a win. Two who tie for first get a half each.',
    together: 'no points',
  },
  score: {
    title: 'Raw score',
    example:
      'A score of 42 gives 42 points. Where the lowest wins, or somebody is below zero, each gets their margin over the table’s worst score.',
    together: 'each gets the group’s score',
  },
}

/** "3 evenings", "1 more match". */
export function amountOf(count: number, of: Scoring['minimum']['of'], adjective = ''): string {
  const one = of === 'evenings' ? 'evening' : 'match'
  return [count, adjective, count === 1 ? one : of].filter((word) => word !== '').join(' ')
}

/** A season's rules as short phrases, or with null those for all results. With a game, those for it alone. */
export function rulesOf(season: Season | null, game?: string): string[] {
  if (!season)
    return [`Every result${game ? ` of ${gamesIn([game])}` : ''}, added up`, SCHEMES.share.title]
  const { from, to } = season
  const [games, scoring] = game
    ? [[game], forOneGame(season.scoring)]
    : [season.games, season.scoring]
  const { scheme, averageEvenings, attendancePoints, bestEvenings, minimum } = scoring
  const { weights, tournamentPoints } = scoring
  const table = scheme.kind === 'places' ? `: ${inARow(scheme.points)}` : ''
  const bySize = (scheme.kind === 'places' && scheme.bySize) || []
  return [
    to === null ? `From ${shortDate(from)}` : `${shortDate(from)} to ${shortDate(to)}`,
    games && `Only ${gamesIn(games)}`,
    SCHEMES[scheme.kind].title + table,
    ...bySize.map(({ size, points }) => `At a table of ${size}: ${inARow(points)}`),
    weights && `Games weigh by length${weights.length > 0 ? ', or as set' : ''}`,
    tournamentPoints && `Tournament places: ${inARow(tournamentPoints)}`,
    averageEvenings && 'Each evening averaged',
    attendancePoints !== 0 && `${counted(attendancePoints, 'point')} for coming`,
    bestEvenings !== null && `Best ${counted(bestEvenings, 'evening')}`,
    minimum.count > 0 && `${amountOf(minimum.count, minimum.of)} to qualify`,
  ].filter((phrase) => typeof phrase === 'string')
}

function inARow(points: number[]): string {
  return points.map(figure).join(', ')
}

function gamesIn(games: string[]): string {
  if (games.length > MOST_GAMES_NAMED) return counted(games.length, 'game')
  return listed(games.map((game) => titled({ game })))
}

/** "needs 2 more evenings". */
export function stillNeeded(row: StandingRow, { minimum }: Scoring): string {
  return `needs ${amountOf(shortOfQualifying(row, minimum), minimum.of, 'more')}`
}
