import { isPanel, type Role } from '@shared/protocol/roles'
import type { RoundTimer, Tournaments, TournamentView } from '@shared/protocol/tournaments'
import { capacityOf } from '@shared/tournament/queue'
import type { RoundsStanding } from '@shared/tournament/rounds/standings'
import type { StoredTimer } from '../../store/tournaments/tournaments'
import type { Basics } from '../basics'
import { atVenueTables } from './heat-places'
import { idsOnShow, isTonights } from './lookup'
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

/** Those on show, and the one that a page has open. */
export function tournamentViews(basics: Basics, role: Role, open: string | null): Tournaments {
  const ids = new Set(idsOnShow(basics).concat(open ?? []))
  const views = [...ids].flatMap((id) => tournamentView(basics, role, id) ?? [])
  return Object.fromEntries(views.map((view) => [view.id, view]))
}

/** Null once it has been deleted. */
export function tournamentView(basics: Basics, role: Role, id: string): TournamentView | null {
  const { store, world } = basics
  const stored = store.tournaments.byId(id)
  if (!stored) return null
  const { setup, seeding, running, timer, createdAt, date } = stored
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
    createdAt,
    date,
    onShow: idsOnShow(basics).includes(id),
    tonight: isTonights(basics, id),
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

export function roundTimer({ store, world }: Basics, id: string): RoundTimer | null {
  const stored = store.tournaments.timerOf(id)
  return stored ? timerView(stored, world.now()) : null
}

export function timerView({ endsAt, leftMs }: StoredTimer, now: number): RoundTimer | null {
  if (endsAt !== null) return { leftMs: Math.max(0, endsAt - now), running: true, endsAt }
  return leftMs === null ? null : { leftMs, running: false }
}
