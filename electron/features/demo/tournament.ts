import type { Day } from '@shared/base/calendar'
import { drawIndex, seedRandom, shuffle, type Random } from '@shared/base/random'
import { at } from '@shared/base/seats'
import { withPlayers } from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import { PRESETS } from '@shared/ranking/presets'
import type { SheetLine } from '@shared/score-sheets/figures'
import { beginPlay, seatedAt } from '@shared/tournament/plays'
import { progressOf } from '@shared/tournament/progress'
import { announceRound, drawRound, startCut } from '@shared/tournament/rounds/next-round'
import type { Setup } from '@shared/tournament/setup'
import { startTournament } from '@shared/tournament/start'
import type { Tournament } from '@shared/tournament/tournament'
import { startOfDay } from '../../store/sessions/sessions'
import { MINUTE_MS, type Demo } from './evenings'
import { REGULARS, skillOf } from './venue'

const ROUNDS = 3
const SETUP: Setup = {
  name: 'Catan cup',
  game: 'Catan',
  options: null,
  range: { min: 3, max: 4 },
  format: {
    kind: 'swiss',
    tableSize: 4,
    rounds: ROUNDS,
    cut: { size: 4, format: { kind: 'heats', tableSize: 4, goOn: 1 } },
  },
  venue: { tables: 4, screens: 0, decks: 4 },
  rules: PRESETS.catan,
  minutes: 75,
}

/** Three rounds and a final under the Catan rule set, before that day's evening. Gives the number of results. */
export function playTournament({ store, world, idOf }: Demo, date: Day): number {
  const random = seedRandom(2)
  const names = shuffle(random, REGULARS).slice(0, 16)
  const [id, sessionId] = [world.newId(), store.sessions.on(date, () => world.newId())]
  let playedAt = startOfDay(date) + 12 * 60 * MINUTE_MS
  store.tournaments.add(id, SETUP, playedAt, date)
  for (const name of names) store.entrants.add(id, world.newId(), null, [idOf(name)])
  store.tournaments.save(id, null, startTournament(SETUP, names.length, 1))
  store.tournaments.saveEvening(id, sessionId)

  function playRound(draw: (tournament: Tournament) => Tournament): void {
    playedAt += SETUP.minutes * MINUTE_MS
    const states = progressOf(store.draws.change(id, draw))
    for (const state of states.filter(({ status }) => status === 'ready')) {
      const resultId = world.newId()
      const table = seatedAt(state).map((entrant) => at(names, entrant))
      const lines = catan(random, table)
      const scored = scoreSheet({ game: SETUP.game, decidedBy: 'highest', lines })
      const origin = { sessionId, matchId: null, sittingId: null, playedAt, timed: false }
      store.draws.change(id, (tournament) => beginPlay(tournament, state.heat.id, resultId))
      store.results.write(resultId, { ...withPlayers(scored, idOf), ...origin })
    }
  }
  for (let round = 1; round <= ROUNDS; round += 1) {
    playRound((tournament) => announceRound(tournament, drawRound(tournament)))
  }
  playRound((tournament) => startCut(tournament, []))
  return store.tournaments.running(id).heats.length
}

/** The first to ten ends it. */
function catan(random: Random, table: string[]): SheetLine[] {
  const scores = table.map((name) => 3 + skillOf(name) + drawIndex(random, 4))
  const winner = scores.indexOf(Math.max(...scores))
  return table.map((name, seat) => ({
    players: [name],
    score: seat === winner ? 10 : at(scores, seat),
  }))
}
