import { refuse } from '../base/refusal'
import { at } from '../base/seats'
import { firstRepeated } from '../base/text'
import { rankOf, type ResultKind } from '../engine/result'
import { gameNamed } from '../games/titles'
import {
  placesSoFar,
  roundsOf,
  scoreOf,
  scoresOn,
  type Sheet,
  type SheetLine,
} from '../score-sheets/figures'
import type { SheetForm } from '../score-sheets/form'
import { LARGEST_SCORE, MOST_PLAYERS } from '../score-sheets/limits'
import type { Scored, ScoredSide } from './ledger'
import { checkSeries, gamesPlayed, withGamesOf } from './series-result'

/** Works out places and the kind of result, with players still known by name. May `refuse`. */
export function scoreSheet(sheet: Sheet): Scored {
  const { decidedBy, form, lines } = sheet
  checkSides(lines)
  if (form?.bestOf) checkSeries(form.bestOf, sheet)
  const heading = { game: gameNamed(sheet.game), ...(form && { form }) }
  if (decidedBy === 'group-won' || decidedBy === 'group-lost') {
    if (lines.length > 1) refuse('sheet', 'A co-operative game has everyone on one side.')
    const outcome = decidedBy === 'group-won' ? 'won' : 'lost'
    const sides = lines.map((line): ScoredSide => ({ ...sideOf(line, null, form), outcome }))
    return { ...heading, kind: 'co-operative', lowestWins: false, sides }
  }

  if (lines.length < 2) refuse('sheet', 'A result needs at least two players or teams.')
  const places = placesSoFar(sheet)
  const unplaced = lines[places.indexOf(null)]
  if (unplaced) {
    refuse('sheet', `Give a ${decidedBy === 'places' ? 'place' : 'score'} for ${whose(unplaced)}.`)
  }
  const sides = lines.map((line, index) => sideOf(line, at(places, index), form))
  if (form?.bestOf) {
    const [scores, games] = [scoresOn(sheet), gamesPlayed(form.bestOf, sheet)]
    const inGames = sides.map((side, n) => ({ ...side, score: at(scores, n), ...games[n] }))
    return { ...heading, kind: kindOf(lines), lowestWins: false, sides: inGames }
  }
  const lowestWins = decidedBy === 'lowest' || (decidedBy === 'places' && favoursLow(sides))
  return { ...heading, kind: kindOf(lines), lowestWins, sides }
}

/** The sheet that gives this result, for correcting it. */
export function sheetOf(result: Scored): Sheet {
  const { game, kind, lowestWins, form, sides } = result
  const lines = sides.map((side): SheetLine => {
    const { players, teamName: name, cells, rounds, score, tieBreaks } = side
    const place = kind === 'unranked' || kind === 'co-operative' ? null : rankOf(side)
    return { players: players.map(({ who }) => who), name, cells, rounds, score, place, tieBreaks }
  })
  if (kind === 'co-operative') {
    const decidedBy = sides[0]?.outcome === 'won' ? 'group-won' : 'group-lost'
    return { game, decidedBy, form, lines }
  }
  const byScores: Sheet = { game, decidedBy: lowestWins ? 'lowest' : 'highest', form, lines }
  if (form?.bestOf) return withGamesOf(form.bestOf, result, byScores)
  const places = placesSoFar(byScores)
  const scoresDecide = lines.every(
    ({ score, place }, index) => score !== null && (place === null || place === places[index]),
  )
  return scoresDecide ? byScores : { ...byScores, decidedBy: 'places' }
}

function checkSides(lines: SheetLine[]): void {
  if (lines.length === 0) refuse('sheet', 'Add the players first.')
  if (lines.some(({ players, name }) => players.length === 0 && !name)) {
    refuse('sheet', 'A team has nobody in it. Give it a player or a name.')
  }
  const players = lines.flatMap((line) => line.players)
  if (players.length > MOST_PLAYERS) {
    refuse('sheet', `A result holds at most ${MOST_PLAYERS} players.`)
  }
  const twice = firstRepeated(players) ?? firstRepeated(lines.flatMap(({ name }) => name ?? []))
  if (twice) refuse('repeated-name', `${twice} is in this result twice.`)
}

function whose({ name, players }: SheetLine): string {
  return name ?? players.join(' and ')
}

function sideOf(line: SheetLine, place: number | null, form?: SheetForm): ScoredSide {
  const { name, cells, tieBreaks } = line
  const score = scoreOf(line, form)
  if (Math.abs(score ?? 0) > LARGEST_SCORE) refuse('score', `${whose(line)} has too large a score.`)
  const rounds = !cells || form?.byRounds ? roundsOf(line, form) : []
  const any = (figures: (number | null)[] = []): boolean => figures.some((each) => each !== null)
  return {
    players: line.players.map((who) => ({ who, rated: true })),
    score,
    place,
    outcome: null,
    ...(name && { teamName: name }),
    ...(any(rounds) && { rounds }),
    ...(any(cells?.flat()) && { cells }),
    ...(any(tieBreaks) && { tieBreaks }),
  }
}

function kindOf(lines: SheetLine[]): ResultKind {
  if (lines.some(({ name }) => name)) return 'teams'
  const alone = lines.filter((line) => line.players.length === 1).length
  if (alone === lines.length) return 'ranked'
  return lines.length === 2 && alone === 1 ? 'one-against-all' : 'teams'
}

/** Whether better places went with lower scores, and never with higher ones. */
function favoursLow(sides: ScoredSide[]): boolean {
  const scored = sides.filter((side) => side.score !== null)
  const gaps = scored.flatMap((side) =>
    scored
      .filter((other) => rankOf(side) < rankOf(other))
      .map((other) => (side.score ?? 0) - (other.score ?? 0)),
  )
  return gaps.some((gap) => gap < 0) && !gaps.some((gap) => gap > 0)
}
