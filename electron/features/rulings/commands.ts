import { refuse } from '@shared/base/refusal'
import { titleOf } from '@shared/games/titles'
import { changesResult, takesPoints } from '@shared/league/penalties'
import { covers } from '@shared/league/season'
import type { Reply } from '@shared/protocol/messages'
import type { EarlierRuling } from '@shared/protocol/rulings'
import { isKnockout } from '@shared/tournament/setup'
import type { HandlersOf } from '../../server/pages'
import type { RuledGame, Ruling } from '../../store/results/rulings'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { checkFits, checkNotOut } from './checks'
import { enforce } from './enforcing'
import { entrantOf, find } from './subjects'

/** Exports carry an adjustment's reason, so it says nothing of the ruling. */
const BLAND_REASON = 'Adjustment'

export const rulingCommands: HandlersOf<Basics, 'ruling'> = {
  'ruling.about'(context, { subject }) {
    const { store } = context
    const { title, players, result, game, bestOf } = find(context, subject)
    const playerIds = players.map(({ id }) => id)
    const awaiting = result ? [] : store.rulings.awaiting(game, playerIds)
    return {
      title,
      isSeries: bestOf !== null,
      isRuled: awaiting.some(({ stands, penalty }) => stands && changesResult(penalty)),
      players: players.filter(({ id }) => store.players.byId(id)?.status !== 'erased'),
      hasResult: result !== null,
      tournament: store.tournaments.byId(game.tournamentId ?? '')?.setup.name ?? null,
      standings: hasStandings(store, game) ? 'tournament' : 'league',
    }
  },

  'ruling.earlier'(context, { subject, playerId }) {
    const { store } = context
    const { date, game } = find(context, subject)
    const seasons = store.seasons.list().filter((season) => covers(season, date))
    const rulings = store.rulings.ofPlayer(playerId).flatMap((ruling): EarlierRuling | [] => {
      const thisEvent =
        ruling.date === date || (!!game.tournamentId && ruling.tournamentId === game.tournamentId)
      // With no season, the standings are of all time.
      const inSeason = seasons.length === 0 || seasons.some((each) => covers(each, ruling.date))
      if (!thisEvent && !inSeason) return []
      const { id, infraction, penalty, points, note, stands } = ruling
      const where = placeOf(store, ruling)
      const result = store.results.current(ruling.resultId ?? '')
      const isIdle = !!result && store.rulings.idleIn(result).some((each) => each.id === id)
      const terms = { infraction, penalty, points, note }
      return { id, date: ruling.date, where, thisEvent, ...terms, stands, isIdle }
    })
    return { rulings: rulings.reverse() }
  },

  'ruling.give'(context, { subject, playerId, infraction, penalty, ...fields }) {
    // It takes its command's id, so that one sent twice is given once.
    const { store, world, commandId: id } = context
    if (store.rulings.byId(id)) return given(store, id)
    const found = find(context, subject)
    const { date, game } = found
    const points = takesPoints(penalty) ? (fields.points ?? 0) : 0
    const isEntrant = entrantOf(store, game.tournamentId ?? '', playerId) !== undefined
    const inLeague = penalty === 'standings' && !(isEntrant && hasStandings(store, game))
    const adjustmentId = inLeague ? world.newId() : null
    const ruling: Ruling = {
      ...{ id, date, playerId, infraction, penalty, points, note: fields.note ?? null },
      ...{ ...game, adjustmentId, stands: true, withdrew: false },
    }
    checkFits(store, ruling, found)
    checkNotOut(store, ruling)
    store.transaction(() => {
      if (adjustmentId) {
        const terms = { date, playerId, points: -points, reason: BLAND_REASON, season: null }
        store.adjustments.add({ id: adjustmentId, ...terms })
      }
      store.rulings.add(ruling)
      enforce(store, ruling)
    })
    return given(store, id)
  },

  'ruling.undo'({ store }, { rulingId, undone }) {
    const ruling = store.rulings.byId(rulingId) ?? refuse('no-such-ruling', 'That ruling is gone.')
    const stands = !undone
    if (ruling.stands === stands) return null
    if (stands) checkNotOut(store, ruling)
    store.transaction(() => {
      store.rulings.setStands(rulingId, stands)
      enforce(store, { ...ruling, stands })
    })
    return null
  },
}

function given(store: Store, rulingId: string): Reply<'ruling.give'> {
  const { penalty = 'warning', resultId, withdrew } = store.rulings.byId(rulingId) ?? {}
  return { rulingId, waits: changesResult(penalty) && !resultId && !withdrew }
}

function hasStandings({ tournaments }: Store, { tournamentId }: RuledGame): boolean {
  const format = tournaments.byId(tournamentId ?? '')?.setup.format
  return format !== undefined && !isKnockout(format)
}

function placeOf(store: Store, { tournamentId, resultId, sittingId }: Ruling): string | null {
  if (tournamentId) return store.tournaments.known(tournamentId).setup.name
  const { game } =
    store.results.latest(resultId ?? '') ?? store.sittings.byId(sittingId ?? '') ?? {}
  return game ? titleOf(game) : null
}
