import { attempt, parseOrRefuse, Refusal, refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { Scored } from '@shared/league/ledger'
import { fullName } from '@shared/league/names'
import type { Reading } from '@shared/league/readings'
import { dateReader } from '../sheets/dates'
import { checkRows } from '../sheets/limits'
import {
  bgScore,
  bgStatsSchema,
  playSchema,
  scoringOf,
  type BgPlay,
  type BgStats,
  type Scoring,
} from './bg-stats-file'
import { Draft, skip } from './draft'
import { titleReader } from './game-titles'
import { rankPlay, type Finish, type Play } from './matches/rank-play'

/** Stands for an anonymous player while a play is ranked. No name that is kept is this long. */
const ANONYMOUS = 'a player whom BG Stats lists as anonymous, and who is in seat number '

/** The players or the plays of a BG Stats export. May `refuse`. */
export function readBgStats(what: 'players' | 'results', name: string, json: unknown): Reading {
  const file = parseOrRefuse(bgStatsSchema, json, `The BG Stats export ${name}`)
  checkRows(name, Math.max(file.plays.length, file.players.length))
  const draft = new Draft('bg-stats')
  const names = namesById(file)
  if (what === 'results') return readPlays(file, names, draft)
  file.players.forEach(({ id }, index) => {
    draft.at(index + 1, () => draft.names.of(names.get(id) ?? skip('This player is anonymous.')))
  })
  return draft.asPlayers()
}

/** Null for the anonymous. Two people of one name can be merged later, but never parted. */
function namesById({ players }: BgStats): Map<string, string | null> {
  const counts = new Map<string, number>()
  const oldestFirst = [...players].sort((a, b) => Number(a.id) - Number(b.id))
  return new Map(
    oldestFirst.map(({ id, name, isAnonymous }) => {
      if (isAnonymous) return [id, null]
      if (!name?.trim()) return [id, '']
      const count = (counts.get(nameKey(name)) ?? 0) + 1
      counts.set(nameKey(name), count)
      return [id, fullName(name.trim(), count > 1 ? String(count) : null)]
    }),
  )
}

function readPlays(file: BgStats, names: Map<string, string | null>, draft: Draft): Reading {
  const games = new Map(file.games.map((game) => [game.id, game]))
  const titleOf = titleReader()
  const dates = dateReader([], 0)
  const seen = new Set<string>()

  function nameOf(id: string, seat: number): string {
    const name = names.get(id)
    if (name === undefined) refuse('player', `Player ${id} is not among the file’s players.`)
    return name === null ? `${ANONYMOUS}${seat + 1}` : draft.names.of(name)
  }

  function read(
    item: unknown,
    line: number,
  ): { order: string; result: Reading['results'][number] } {
    const play = parseOrRefuse(playSchema, item, 'The play')
    const game = games.get(play.gameRefId)
    return withLabel(`${game?.name ?? 'A play'} on ${play.playDate.slice(0, 10)}`, () => {
      if (play.ignored) skip('It is marked to be ignored in statistics.')
      if (play.uuid && seen.size === seen.add(play.uuid).size) skip('It is in the file twice.')
      if (!game) refuse('game', `Game ${play.gameRefId} is not among the file’s games.`)
      const { date, time } = dates.read(play.playDate)
      const told = playOf(play, scoringOf(play, game), nameOf)
      const scored = scoredPlay({ ...told, game: titleOf(game.name) })
      const order = [date, String(time ?? 0).padStart(6, '0'), play.entryDate, play.uuid].join(' ')
      return { order, result: { ...scored, date, line, ...(play.uuid && { sourceId: play.uuid }) } }
    })
  }

  draft.reading.results = file.plays
    .flatMap((item, index) => draft.at(index + 1, () => read(item, index + 1)) ?? [])
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .map(({ result }) => result)
  return draft.asResults()
}

/** The app does not number its plays, so a remark must say which one it is about. */
function withLabel<T>(label: string, work: () => T): T {
  const outcome = attempt(work)
  if (!(outcome instanceof Refusal)) return outcome
  const message = `${label}: ${outcome.message}`
  // The app allows these, so they are not faults in the file.
  if (outcome.code === 'team' || outcome.code === 'repeated-name') skip(message)
  refuse(outcome.code, message)
}

function playOf(
  { playerScores, usesTeams, manualWinner }: BgPlay,
  { cooperative, noPoints, highestWins }: Scoring,
  nameOf: (id: string, seat: number) => string,
): Omit<Play, 'game'> {
  const seats = playerScores ?? []
  if (seats.length === 0) skip('It has no players.')
  const teams = seats.map(({ team }) => (usesTeams ? (team ?? '') : ''))
  const winners = seats.filter(({ winner }) => winner).length
  const isTogether =
    cooperative && new Set(teams).size === 1 && (winners === 0 || winners === seats.length)
  const scores = seats.map(({ score }) => bgScore(score))
  const isUnscored = winners === 0 && scores.every((score) => !score)
  if (isTogether && isUnscored && !manualWinner) {
    skip('Nothing says whether the group won or lost.')
  }
  const isUnranked = winners === 0 && seats.every(({ rank }) => rank === seats[0]?.rank)

  const finishes = seats.map(({ playerRefId, rank, winner }, seat): Finish => ({
    name: nameOf(playerRefId, seat),
    team: isTogether ? 'all' : (teams[seat] ?? ''),
    score: isUnscored || noPoints ? null : (scores[seat] ?? null),
    place: isTogether || isUnranked ? null : rank || null,
    outcome: winner ? 'won' : isTogether ? 'lost' : null,
  }))
  return { finishes, lowestWins: highestWins === false && !noPoints }
}

/** The anonymous are ranked and then left out, so that nobody gains a win by their going. */
function scoredPlay(play: Play): Scored {
  const { scored } = rankPlay(play)
  const sides = scored.sides
    .map((side) => ({
      ...side,
      players: side.players.filter(({ who }) => !who.startsWith(ANONYMOUS)),
    }))
    .filter(({ players }) => players.length > 0)
  if (sides.length < Math.min(2, scored.sides.length)) skip('Too few of its players have names.')
  return { ...scored, sides }
}
