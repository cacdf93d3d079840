import type { Day } from '@shared/base/calendar'
import { at } from '@shared/base/seats'
import { hasWon, rankOf } from '@shared/engine/result'
import { openBooksOfGame, type Books } from '@shared/league/books'
import type { StandingRow } from '@shared/league/figures'
import { gameFigures } from '@shared/league/game-figures'
import type { LeagueResult, Ledger, ScoredSide } from '@shared/league/ledger'
import { recordOf } from '@shared/league/profile'
import type { SeasonFields } from '@shared/league/season'
import { standingsOf } from '@shared/league/standings'
import { criterionName, valueText } from '@shared/ranking/wording'
import type { PublicNames } from '../../files/site/public-names'
import type {
  Card,
  EveningPage,
  GamePage,
  Line,
  Party,
  PlayerPage,
  Ranking,
} from '../../files/site/site'
import type { Games, PlayedGame } from './games'
import type { ShownTournament } from './tournament-page'

export interface Sources {
  /** Its players have their public names, as they do in the books. */
  ledger: Ledger
  books: Books
  season: SeasonFields | null
  names: PublicNames
  games: Games
  tournaments: ShownTournament[]
}

/** A site shows no ratings, so none are worked out. */
export function unratedRows(books: Books): StandingRow[] {
  return standingsOf(books, new Map()).rows
}

export function seasonRanking({ names, books }: Sources, rows: StandingRow[]): Ranking {
  const deciding = [...books.scoring.criteria.entries()].filter(
    ([index, { kind }]) =>
      kind !== 'match-points' &&
      kind !== 'wins' &&
      (index === 0 || rows.some((row) => row.behindOn === index)),
  )
  return {
    headings: ['Points', 'Played', 'Wins', ...deciding.map(([, each]) => criterionName(each))],
    rows: rows.map((row) => ({
      place: row.place,
      party: names.party(null, [row.playerId]),
      figures: [
        pointsText(row.points),
        ...[row.played, row.wins].map(String),
        ...deciding.map(([index, each]) => valueText(each, row.values[index] ?? null)),
      ],
    })),
    notes: rows.some(({ place }) => place === null) ? ['– has not played enough to qualify'] : [],
  }
}

export function eveningPages({ books, names, games, tournaments }: Sources): EveningPage[] {
  const heats = new Map(tournaments.flatMap(({ heats }) => [...heats]))
  const cardOf = (result: LeagueResult): Card => ({
    title: games.link(result.game),
    note:
      heats.get(result.id) ??
      (result.kind === 'co-operative'
        ? { text: result.sides.some(hasWon) ? 'Won together' : 'Lost together', file: null }
        : null),
    lines: result.sides
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map((side) => ({ ...finishOf(side, result), party: partyOf(side, names) })),
  })
  return byEvening(books.results).map(([date, results]) => ({ date, results: results.map(cardOf) }))
}

/** Null for somebody who is left unnamed. */
export function playerPage(
  { books, names, games, tournaments }: Sources,
  id: string,
  row: StandingRow | undefined,
): PlayerPage | null {
  const { text, file } = names.player(id)
  if (file === null) return null
  return {
    text,
    file,
    figures: row
      ? [
          ['Place', String(row.place ?? '–')],
          ['Points', pointsText(row.points)],
          ['Played', String(row.played)],
          ['Wins', String(row.wins)],
        ]
      : [],
    games: recordOf(books, id).games.map(({ game, played, wins }) => {
      return { game: games.link(game), played, wins }
    }),
    tournaments: tournaments
      .filter(({ places }) => places.has(id))
      .map(({ page, places }) => ({
        tournament: { text: page.text, file: page.file },
        place: places.get(id) ?? null,
      })),
    // The books also have a page for an evening with only a check-in, a bonus or a penalty.
    evenings: (books.pages.get(id) ?? [])
      .filter(({ matches }) => matches.length > 0)
      .reverse()
      .map(({ date, matches }) => ({
        date,
        results: matches.map(({ result, side, points }) => ({
          ...finishOf(side, result),
          game: games.link(result.game),
          points: pointsText(points),
        })),
      })),
  }
}

export function gamePage(sources: Sources, { page, results }: PlayedGame): GamePage {
  const { ledger, season, names } = sources
  const question = { lowestWins: null, categories: [], erased: [] }
  const { plays, players, bestScore } = gameFigures(results, [], question)
  const holder = results
    .flatMap(({ sides }) => sides)
    .find(({ score }) => score === bestScore?.figure)
  const books = openBooksOfGame({ ...ledger, results }, season, at(results, 0).game)
  return {
    ...page,
    plays,
    players,
    best:
      bestScore && holder
        ? { score: bestScore.figure, party: partyOf(holder, names), date: bestScore.date }
        : null,
    standings: seasonRanking(sources, unratedRows(books)),
    evenings: byEvening(results).map(([date, played]) => {
      const winners = played
        .flatMap(({ sides }) => sides.filter(hasWon))
        .map((side) => partyOf(side, names))
      const eachOnce = new Map(winners.map((winner) => [JSON.stringify(winner), winner]))
      return { date, plays: played.length, winners: [...eachOnce.values()] }
    }),
  }
}

function partyOf({ teamName, players }: ScoredSide, names: PublicNames): Party {
  return names.party(
    teamName,
    players.map(({ who }) => who),
  )
}

function finishOf(side: ScoredSide, { kind }: LeagueResult): Omit<Line, 'party'> {
  const place = kind === 'co-operative' ? null : rankOf(side)
  return { place, score: side.score, won: hasWon(side) }
}

function pointsText(points: number): string {
  return valueText({ kind: 'match-points' }, points)
}

/** Newest first, for results in order of play. */
function byEvening(results: LeagueResult[]): [Day, LeagueResult[]][] {
  const evenings = new Map<Day, LeagueResult[]>()
  for (const result of results) {
    const played = evenings.get(result.date) ?? []
    played.push(result)
    evenings.set(result.date, played)
  }
  return [...evenings].reverse()
}
