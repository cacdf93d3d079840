import { isPanel, type Role } from '@shared/protocol/roles'
import type { RoundTimer, TournamentView } from '@shared/protocol/tournaments'
import { capacityOf } from '@shared/tournament/queue'
import type { RoundsStanding } from '@shared/tournament/rounds/standings'
import type { StoredTimer } from '../../store/tournaments/tournaments'
import type { Basics } from '../basics'
import { atVenueTables } from './heat-places'
import { openTournament, tonightsTournament } from './lookup'
import { progressView } from './progress-view'

const BEFORE_THE_START = {
  step: 'check-in' as const,
  round: 0,
  heats: [],
  standings: [],
  placings: [],
  cut: null,
  cutMismatch: null,
}

/** The open tournament, if there is one. */
export function tournamentView(basics: Basics, role: Role): TournamentView | null {
  const { store, world } = basics
  const stored = openTournament(store)
  if (!stored) return null
  const { id, setup, seeding, running, timer } = stored
  const progress = running ? progressView(running) : BEFORE_THE_START
  return {
    id,
    setup: isPanel(role) ? setup : { ...setup, options: null },
    entrants: store.entrants.of(id).map((entrant, number) => {
      const withdrawn = running?.withdrawn.includes(number) ?? false
      const sitsOut = running?.sittingOut?.find((each) => each.entrant === number)?.as ?? null
      return { ...entrant, withdrawn, sitsOut }
    }),
    seeding,
    tonight: tonightsTournament(basics) !== undefined,
    capacity: capacityOf(setup),
    timer: timerView(timer, world.now()),
    ...progress,
    standings: isPanel(role) ? progress.standings : progress.standings.map(withoutRulings),
    heats: atVenueTables(basics, id, progress.heats),
  }
}

/** The room is told only that somebody who was disqualified is out. */
function withoutRulings(row: RoundsStanding): RoundsStanding {
  return row.behindOn === 'disqualified' ? { ...row, behindOn: 'withdrawn' } : row
}

export function roundTimer({ store, world }: Basics): RoundTimer | null {
  const stored = openTournament(store)
  return stored ? timerView(stored.timer, world.now()) : null
}

export function timerView({ endsAt, leftMs }: StoredTimer, now: number): RoundTimer | null {
  if (endsAt !== null) return { leftMs: Math.max(0, endsAt - now), running: true, endsAt }
  return leftMs === null ? null : { leftMs, running: false }
}
