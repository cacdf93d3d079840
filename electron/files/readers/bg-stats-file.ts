import { z } from 'zod'
import { LARGEST_SCORE } from '@shared/score-sheets/limits'
import { valueOfSum, withPlainSigns } from '@shared/base/arithmetic'
import { quoted } from '../sheets/grid'
import { skip } from './draft'
import { checkedScore } from './result-cells'

export const id = z.union([z.number(), z.string()]).transform(String)
/** Some versions of the app write 0 and 1. */
export const flag = z.union([z.boolean(), z.number().transform(Boolean)]).nullish()

export const bgStatsSchema = z.object({
  players: z.array(z.object({ id, name: z.string().nullish(), isAnonymous: flag })),
  games: z
    .array(z.object({ id, name: z.string(), highestWins: flag, noPoints: flag, cooperative: flag }))
    .default([]),
  /** Each is checked by itself, so that a fault is reported with its play. */
  plays: z.array(z.unknown()).default([]),
})

export const playSchema = z.object({
  uuid: z.string().nullish(),
  playDate: z.string(),
  entryDate: z.string().nullish(),
  gameRefId: id,
  usesTeams: flag,
  ignored: flag,
  /** Whether the winners were ticked, and not left to the scores. */
  manualWinner: flag,
  scoringSetting: z.coerce.number().nullish().catch(null),
  playerScores: z
    .array(
      z.object({
        playerRefId: id,
        score: z.union([z.string(), z.number()]).nullish(),
        rank: z.coerce.number().nullish(),
        winner: flag,
        team: id.nullish(),
      }),
    )
    .nullish(),
})

export type BgStats = z.infer<typeof bgStatsSchema>
export type BgPlay = z.infer<typeof playSchema>

export type Scoring = Pick<BgStats['games'][number], 'highestWins' | 'noPoints' | 'cooperative'>

const LONGEST_SUM = 2000

const CONTESTS: Scoring[] = [{ highestWins: true }, { highestWins: false }, { noPoints: true }]
/** By a play's `scoringSetting`, from 1. With 0 it is scored as its game is. */
const SCORINGS = [...CONTESTS, ...CONTESTS.map((scoring) => ({ ...scoring, cooperative: true }))]

export function scoringOf({ scoringSetting }: BgPlay, game: Scoring): Scoring {
  return SCORINGS[(scoringSetting ?? 0) - 1] ?? game
}

export function isBgStats(json: unknown): boolean {
  return (
    typeof json === 'object' &&
    json !== null &&
    'players' in json &&
    ('plays' in json || 'games' in json)
  )
}

/** The app's keypad keeps a score as it was typed, such as "12+3*2" or "6.+.5". May `skip`. */
export function bgScore(typed: string | number | null | undefined): number | null {
  if (typeof typed !== 'string') return checkedScore(typed ?? null)
  const text = withPlainSigns(typed)
    .replace(/\s/g, '')
    .replaceAll(',', '.')
    .replace(/\.(?!\d)/g, '')
    .replace(/(?<!\d)\./g, '0.')
    .replace(/[+*/=-]{1,3}$/, '')
  if (text === '') return null
  const score = text.length > LONGEST_SUM ? NaN : valueOfSum(text)
  if (Math.abs(score) <= LARGEST_SCORE) return score
  skip(`${quoted(typed)} is not a score. Correct it in BG Stats, and import again.`)
}
