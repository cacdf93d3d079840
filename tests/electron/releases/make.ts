import { readFileSync } from 'node:fs'
import { findGame, GAMES } from '@shared/games/registry'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { MIGRATIONS } from '../../../electron/store/migrations'
import { nextQuizMove } from '../../fixtures/guests'
import { randomPlayer } from '../../shared/games/call-me/random-player'
import { randomMatch } from '../../shared/games/people/random-match'
import { season } from '../../shared/league/league'
import { INTERRUPTING } from '../client'
import { databaseIn } from '../data-folder'
import { call, importFile, sheet } from '../files/imports/importing'
import { HOUR, openRoom, SEED } from '../host/room'
import { hearts, historyAt } from '../host/history'
import { startCup } from '../host/tournament/cup'
import { leagueFacts, matchFacts, rowCounts, venueFacts } from './facts'
import { sha256 } from './kept'
import { refereeATable, refereeFacts } from './refereeing'
import { shelfFacts, stockShelf } from './shelf'
import { furnish } from './venue'

const PLAYERS = ['Ann', 'Bo', 'Cy', 'Di']
const ONE_ROUND = { scenario: { kind: 'rounds', rounds: 1 } }
const CALL_ME_OPENING = 40
const QUIZ_OPENING = 9

/** Plays an evening through the real host, and keeps its data part-way and what came after. */
export async function makeRelease() {
  const room = await openRoom()
  const { deckId, tokens, tablets } = await furnish(room)
  await keepLeague(room)
  await refereeATable(room)
  await stockShelf(room, tokens.Pia)
  const matches = []
  for (const { id: game } of GAMES) {
    const finished = await begin(room, game, 1, deckId)
    await finish(room, finished)
    matches.push(finished, await begin(room, game, 2, deckId))
  }
  matches.push(await beginWithDeck(room, deckId))
  await room.referee.freeTable()
  const cup = await startCup(8, {}, room)
  await cup.favourites(...cup.titlesOf('ready').slice(0, 3))
  await cup.deal(cup.titlesOf('ready')[0])
  matches.push(await playOpening(room, randomPlayer(3, { upsets: false }), CALL_ME_OPENING))

  const held = {
    migrations: MIGRATIONS.map(sha256),
    madeAt: room.world.now(),
    tokens,
    tablets,
    tournament: { id: cup.tournamentId, setup: cup.setup },
    league: await leagueFacts(room),
    venue: await venueFacts(room),
    shelf: await shelfFacts(room),
    refereeing: await refereeFacts(room),
    matches: [],
  }
  for (const { id } of matches) held.matches.push({ id, facts: await matchFacts(room, id) })
  const backup = Buffer.from(await (await call(room, '/api/backup')).arrayBuffer())
  let database
  await room.restart(() => {
    held.rows = rowCounts(room.folder)
    database = readFileSync(databaseIn(room.folder))
  })

  for (const [index, match] of matches.entries()) {
    if (held.matches[index].facts.finished) continue
    const moves = await finish(room, match)
    held.matches[index].ending = { moves, facts: await matchFacts(room, match.id) }
  }
  held.tournament.placings = await cup.playOut()
  return { database, backup, held }
}

/** A season with imported, corrected and void results, a bonus, and a correction taken back. */
async function keepLeague(room) {
  const { referee } = room
  const history = historyAt(room)
  await referee.do('season.save', { season: season() })
  await importFile(room, sheet(['2026-01-09', 'Azul', { Ann: 61, Bo: 48, Émile: 70 }]))
  await history.enter({ Ann: 9, Bo: 4 })
  await history.correct({ sheet: hearts({ Ann: 3, Bo: 4 }), reason: 'Read upside down' })
  await room.pass(HOUR / 4)
  await history.enter({ Cy: 7, Di: 5 })
  await history.reverse(await history.correct({ sheet: hearts({ Cy: 1, Di: 5 }) }))
  await room.pass(HOUR / 4)
  await history.enter({ Ann: 2, Di: 8 })
  await history.makeVoid({ reason: 'Marked cards' })
  await referee.do('points.give', { playerId: referee.idOf('Bo'), points: 2, reason: 'Cake' })
}

async function begin(room, game, callMeSeed, ownDeckId) {
  const start = (options, deckId = null) =>
    room.referee.do('match.start', {
      game,
      players: PLAYERS,
      options,
      deckId,
      ...INTERRUPTING,
    })
  if (game === 'call-me') {
    await start(ONE_ROUND)
    return playOpening(room, randomPlayer(callMeSeed, { upsets: false }), CALL_ME_OPENING)
  }
  if (findGame(game).quiz) {
    await room.referee.do('deck.change', { deckId: ownDeckId, realPeople: true })
    await start({}, ownDeckId)
    return playOpening(room, nextQuizMove, QUIZ_OPENING)
  }
  const { kit } = await import(`../../shared/games/${game}/kit.ts`)
  const { options, moves } = randomMatch(kit, PLAYERS.length, SEED, BUILT_IN_DECK.people.length)
  await start(options)
  return playOpening(room, () => moves.shift(), Math.floor(moves.length / 2))
}

/** The host shuffles a deck of its own, so these moves are read from the table. */
async function beginWithDeck(room, deckId) {
  await room.referee.do('match.start', {
    game: 'luncheon',
    players: PLAYERS,
    deckId,
    ...INTERRUPTING,
  })
  const cards = room.referee.match.view.onShow
  const moves = [
    { type: 'lock-in', rule: 'Tall', guests: cards.slice(0, 3) },
    ...cards.map((card) => ({ type: 'ask', card })),
    { type: 'judge', right: true },
  ]
  return playOpening(room, () => moves.shift(), 4)
}

/** It ends on an undo, so the first move of the rest is the one that was taken back. */
async function playOpening({ referee }, choose, count) {
  let last
  for (let played = 0; played < count; played += 1) {
    last = choose(referee.match.view)
    await referee.play(last)
  }
  await referee.undo()
  await referee.redo()
  await referee.undo()
  const again = [last]
  return { id: referee.match.id, choose: (view) => again.pop() ?? choose(view) }
}

async function finish({ referee }, { id, choose }) {
  const moves = []
  await referee.do('match.resume', { matchId: id, ...INTERRUPTING })
  while (!referee.match.finished) {
    const move = choose(referee.match.view)
    await referee.play(move)
    moves.push(move)
  }
  return moves
}
