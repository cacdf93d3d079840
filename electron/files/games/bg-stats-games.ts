import { z } from 'zod'
import { attempt, parseOrRefuse } from '@shared/base/refusal'
import { bgScore, flag, id, playSchema, scoringOf, type BgPlay } from '../readers/bg-stats-file'
import { playerRange, usualMinutes } from './game-cells'
import {
  checkGameCount,
  GameListDraft,
  skipExpansion,
  skipUnowned,
  type GameList,
  type StatedFacts,
} from './game-list'

/** The app writes 0 for what it does not know. */
const count = z.coerce.number().catch(0)

const copySchema = z.object({
  statusOwned: flag,
  statusPrevOwned: flag,
  statusWishlist: flag,
  /** More JSON, as text. */
  metaData: z.string().catch(''),
})

const gameSchema = z.object({
  id,
  name: z.string(),
  bggName: z.string().catch(''),
  highestWins: flag,
  noPoints: flag,
  cooperative: flag,
  usesTeams: flag.catch(null),
  isBaseGame: flag.catch(null),
  isExpansion: flag.catch(null),
  minPlayerCount: count,
  maxPlayerCount: count,
  minPlayTime: count,
  maxPlayTime: count,
  copies: z.array(copySchema).catch([]),
})

const fileSchema = z.object({
  games: z.array(gameSchema).default([]),
  plays: z.array(z.unknown()).default([]),
})

type BgGame = z.infer<typeof gameSchema>

/** Those that are owned, and with no copies those that were only played. May `refuse`. */
export function readBgStatsGames(fileName: string, json: unknown): GameList {
  const { games, plays } = parsed(fileName, json)
  checkGameCount(fileName, games.length)
  return listOf(games, (game, title) => {
    // A game that also extends another, such as Carcassonne, has both marks.
    if (game.isExpansion && !game.isBaseGame) skipExpansion(title)
    const { copies } = game
    const owned = copies.filter(({ statusOwned }) => statusOwned)
    if (copies.length > 0 && owned.length === 0) {
      const wanted = copies.some(({ statusWishlist }) => statusWishlist)
      skipUnowned(title, { wanted, sold: copies.some(({ statusPrevOwned }) => statusPrevOwned) })
    }
    const total = owned.reduce((sum, { metaData }) => sum + quantityIn(metaData), 0)
    return { ...factsOf(game, plays.get(game.id)), copies: total || null }
  })
}

/** Without their copies, since the plays may be a guest's, who owns other games than the venue. */
export function readPlayedGames(fileName: string, json: unknown): GameList {
  const { games, plays } = parsed(fileName, json)
  const played = games.filter((game) => plays.has(game.id))
  return listOf(played, (game) => factsOf(game, plays.get(game.id)))
}

function parsed(
  fileName: string,
  json: unknown,
): { games: BgGame[]; plays: Map<string, BgPlay[]> } {
  const file = parseOrRefuse(fileSchema, json, `The BG Stats export ${fileName}`)
  const plays = new Map<string, BgPlay[]>()
  for (const item of file.plays) {
    const { data: play } = playSchema.safeParse(item)
    if (!play || play.ignored) continue
    if (!plays.get(play.gameRefId)?.push(play)) plays.set(play.gameRefId, [play])
  }
  return { games: file.games, plays }
}

function listOf(games: BgGame[], read: (game: BgGame, title: string) => StatedFacts): GameList {
  const draft = new GameListDraft('bg-stats', true)
  for (const game of games) {
    draft.add(0, { title: game.name, original: game.bggName }, (title) => read(game, title))
  }
  return draft.list
}

function quantityIn(metaData: string): number {
  return Number(/"Quantity" ?: ?"?(\d+)/.exec(metaData)?.[1]) || 1
}

/** A new game in the app is each for themselves and won by the highest, so those say nothing. */
function factsOf(game: BgGame, plays: BgPlay[] = []): StatedFacts {
  const { usesTeams, cooperative, noPoints, highestWins } = game
  return {
    players: playerRange(game.minPlayerCount, game.maxPlayerCount),
    minutes: usualMinutes(game.minPlayTime, game.maxPlayTime),
    copies: null,
    sides: usesTeams ? 'teams' : cooperative ? 'co-operative' : null,
    winner: noPoints ? 'places' : highestWins === false ? 'lowest' : winnerShownBy(plays),
  }
}

/** What more than half of the plays were made to say. */
function winnerShownBy(plays: BgPlay[]): StatedFacts['winner'] {
  const shown = plays.map((play) => attempt(() => winnerOf(play)))
  const isUsual = (winner: string): boolean =>
    shown.filter((each) => each === winner).length > plays.length / 2
  return (['highest', 'lowest'] as const).find(isUsual) ?? null
}

/** Null unless somebody chose how this play was scored, or ticked its winner. May `skip`. */
function winnerOf(play: BgPlay): StatedFacts['winner'] {
  const { highestWins } = scoringOf(play, {})
  if (typeof highestWins === 'boolean') return highestWins ? 'highest' : 'lowest'
  const scoresOf = (won: boolean): number[] =>
    (play.playerScores ?? []).flatMap(({ winner, score }) =>
      Boolean(winner) === won ? (bgScore(score) ?? []) : [],
    )
  const [winner] = scoresOf(true)
  const others = scoresOf(false)
  if (!play.manualWinner || winner === undefined || others.length === 0) return null
  if (others.every((score) => score < winner)) return 'highest'
  return others.every((score) => score > winner) ? 'lowest' : null
}
