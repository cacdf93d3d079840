import { refuse } from '../base/refusal'
import { heatState, withHeat } from './plays'
import { entrantsAmong, excuseOf } from './progress'
import { stepOf } from './rounds/next-round'
import { activeIn, type Entrant, type Excuse, type Heat, type Tournament } from './tournament'

type Kind = Excuse['as']

/** Lets entrants off one heat without withdrawing them, or with null has them play it after all. */
export function excuse(
  tournament: Tournament,
  heatId: number,
  entrants: Entrant[],
  as: Kind | null,
): Tournament {
  const { heat, occupants, play, status } = heatState(tournament, heatId)
  if (status === 'waiting') refuse('heat-waiting', 'That heat is waiting for an earlier one.')
  if (play?.outcome) refuse('heat-over', 'That heat is over. Correct or void its result instead.')
  if (!entrants.every((entrant) => entrantsAmong(occupants).includes(entrant))) {
    refuse('not-in-heat', 'They are not in that heat. Look at it again.')
  }
  if (as === 'bye' && heat.bracket !== 'rounds') {
    refuse('no-bye', 'Nobody can sit out a knockout’s heat. They can forfeit it.')
  }
  return withHeat(tournament, { ...heat, excused: changed(heat.excused, entrants, as) })
}

/** Takes back an entrant's excuses from these heats, whoever is in them now. */
export function withoutExcuse(
  tournament: Tournament,
  entrant: Entrant,
  from: (heat: Heat) => boolean,
): Tournament {
  const heats = tournament.heats.map((heat) =>
    from(heat) && excuseOf(heat, entrant)
      ? { ...heat, excused: changed(heat.excused, [entrant], null) }
      : heat,
  )
  return { ...tournament, heats }
}

/** As `excuse`, for the round that is yet to be drawn, so that nobody is left without an opponent. */
export function excuseFromNextRound(
  tournament: Tournament,
  entrants: Entrant[],
  as: Kind | null,
): Tournament {
  const { format, range } = tournament.setup
  const hasAnother =
    (format.kind === 'swiss' || format.kind === 'social') &&
    stepOf(tournament) !== 'finished' &&
    tournament.heats.every(({ bracket, round }) => bracket === 'rounds' && round < format.rounds)
  if (!hasAnother)
    refuse('no-round', 'There is no round to sit out. Use their heat, once it is drawn.')
  const active = activeIn(tournament)
  if (!entrants.every((entrant) => active.includes(entrant))) {
    refuse('stale', 'They are no longer in the tournament.')
  }
  const sittingOut = changed(tournament.sittingOut, entrants, as)
  if (
    active.filter((one) => !sittingOut.some(({ entrant }) => entrant === one)).length < range.min
  ) {
    refuse('too-few', 'Too few would be left to play that round.')
  }
  return { ...tournament, sittingOut }
}

function changed(before: Excuse[] = [], entrants: Entrant[], as: Kind | null): Excuse[] {
  const others = before.filter(({ entrant }) => !entrants.includes(entrant))
  return as ? [...others, ...[...new Set(entrants)].map((entrant) => ({ entrant, as }))] : others
}
