import type { Day } from '@shared/base/calendar'
import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { titleOf } from '@shared/games/titles'
import { playersIn, type Named, type StoredResult } from '@shared/league/ledger'
import type { RulingSubject } from '@shared/protocol/rulings'
import type { HeatRef } from '@shared/protocol/tournaments'
import type { BestOf } from '@shared/score-sheets/form'
import { heatState } from '@shared/tournament/plays'
import { entrantsAmong } from '@shared/tournament/progress'
import { bestOfIn } from '@shared/tournament/series'
import { heatTitle } from '@shared/tournament/titles'
import type { Entrant } from '@shared/tournament/tournament'
import { roundOf, type RuledGame } from '../../store/results/rulings'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { tonightsDate } from '../league'
import { named } from '../players'

/** A subject, as it stands now. */
export interface Found {
  title: string
  date: Day
  players: Named[]
  result: StoredResult | null
  game: RuledGame
  bestOf: BestOf | null
}

const NO_GAME: RuledGame = { sittingId: null, tournamentId: null, round: null, resultId: null }

export function find(basics: Basics, subject: RulingSubject): Found {
  switch (subject.kind) {
    case 'sitting':
      return ofSitting(basics, subject.sittingId)
    case 'heat':
      return ofHeat(basics, subject)
    case 'result':
      return ofResult(basics, subject.resultId)
    case 'entrant':
      return ofEntrant(basics, subject.tournamentId, subject.entrantId)
  }
}

export function entrantOf(store: Store, id: string, playerId: string): Entrant | undefined {
  const entrants = store.entrants.of(id)
  const entrant = entrants.findIndex(({ players }) => players.some((one) => one.id === playerId))
  return entrant < 0 ? undefined : entrant
}

function ofResult({ store }: Basics, resultId: string): Found {
  const result = store.results.current(resultId)
  if (!result) refuse('no-such-result', 'That result is void. Reverse that under Changes first.')
  const { date, sittingId } = result
  return {
    title: store.tournaments.heatPlayedAs(resultId)?.title ?? titleOf(result.game),
    date,
    players: playersIn(result).map((id) => named(store, id)),
    result,
    bestOf: result.form?.bestOf ?? null,
    game: { resultId, sittingId, ...store.rulings.heatOf(resultId) },
  }
}

function ofSitting(basics: Basics, sittingId: string): Found {
  const { store } = basics
  const sitting = store.sittings.byId(sittingId)
  if (!sitting) refuse('no-such-sitting', 'That table has been drawn again. Look at it again.')
  const { resultId, heat, tableId, game } = sitting
  if (resultId) return ofResult(basics, resultId)
  if (heat) return ofHeat(basics, heat)
  const title = [tableId && store.tables.nameOf(tableId), game && titleOf(game)]
  const players = sitting.players.map(({ id, name }) => ({ id, name }))
  const { form } =
    store.scoreSheets.ofSitting(sittingId)?.setup ?? store.games.library().scoringOf(game ?? '')
  return toCome(basics, title.filter(Boolean).join(', '), players, { sittingId }, form.bestOf)
}

function ofHeat(basics: Basics, { tournamentId, heat: number }: HeatRef): Found {
  const { store } = basics
  const tournament = store.tournaments.running(tournamentId)
  const { heat, occupants, play } = heatState(tournament, number)
  if (play?.outcome) return ofResult(basics, play.resultId)
  const entrants = store.entrants.of(tournamentId)
  const players = entrantsAmong(heat.seating.map((source) => at(occupants, source))).flatMap(
    (entrant) => at(entrants, entrant).players,
  )
  const sheet = store.scoreSheets.ofHeat({ tournamentId, heat: number })
  const bestOf = bestOfIn(tournament.setup, heat.bracket) ?? sheet?.setup.form.bestOf
  const title = `${tournament.setup.name}, ${heatTitle(heat, tournament.heats)}`
  return toCome(basics, title, players, { tournamentId, round: roundOf(heat) }, bestOf)
}

function ofEntrant(basics: Basics, tournamentId: string, entrantId: string): Found {
  const { store } = basics
  const { setup, heats } = store.tournaments.running(tournamentId)
  const entrant = store.entrants.of(tournamentId).find(({ id }) => id === entrantId)
  if (!entrant) refuse('no-such-entrant', 'That entrant is not in the tournament.')
  const bestOf = bestOfIn(setup, heats.at(-1)?.bracket ?? 'rounds')
  return toCome(basics, setup.name, entrant.players, { tournamentId }, bestOf)
}

function toCome(
  basics: Basics,
  title: string,
  players: Named[],
  game: Partial<RuledGame>,
  bestOf: BestOf | null = null,
): Found {
  const date = tonightsDate(basics)
  return { title, date, players, result: null, game: { ...NO_GAME, ...game }, bestOf }
}
