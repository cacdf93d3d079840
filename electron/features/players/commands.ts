import { lineOfText } from '@shared/base/fields'
import { parseOrRefuse, refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import { fullName, plainName } from '@shared/league/names'
import type { Fields } from '@shared/protocol/commands'
import type { playerSchemas } from '@shared/protocol/players'
import { askFirst, type Context, type Handlers } from '../../server/pages'
import type { Player } from '../../store/players/players'
import type { Basics } from '../basics'
import type { Jobs } from '../jobs'
import { listedPlayer } from './lookup'

export interface Needs extends Basics {
  jobs: Jobs
  /** Called within the merge's transaction, and may refuse it. */
  beforeMerge: (fromId: string, intoId: string) => void
  /** For what is kept in memory under their ids. */
  onMerged: (fromId: string, intoId: string) => void
}

export const playerCommands: Handlers<Needs, keyof typeof playerSchemas> = {
  'player.add'(context, fields) {
    const { store, world } = context
    store.players.add({ id: world.newId(), ...freeName(context, fields) }, world.now())
    return null
  },

  'player.rename'(context, { playerId, ...fields }) {
    const { store } = context
    const player = listedPlayer(context, playerId)
    const renamed = { ...player, ...freeName(context, fields, playerId) }
    store.transaction(() => {
      store.players.rememberName(playerId, player.name)
      store.players.update(renamed)
    })
    return null
  },

  'player.archive'(context, { playerId, archived }) {
    const player = listedPlayer(context, playerId)
    context.store.players.update({ ...player, status: archived ? 'archived' : 'active' })
    return null
  },

  'player.leave-unnamed'(context, { playerId, unnamed }) {
    context.store.players.leaveUnnamed(listedPlayer(context, playerId).id, unnamed)
    return null
  },

  'player.merge'(context, { playerId, intoId }) {
    const { store } = context
    context.jobs.checkIdle()
    const [from, into] = [listedPlayer(context, playerId), listedPlayer(context, intoId)]
    if (playerId === intoId) refuse('same-player', 'Choose two different players to merge.')
    const shared = store.merging.sharedMatch(playerId, intoId)
    if (shared) {
      const match = `${titleOf(shared.game)} on ${shared.date}`
      refuse(
        'shared-a-table',
        `${from.name} and ${into.name} shared a table in ${match}, so they cannot be one person.`,
      )
    }
    const tournament = store.entrants.sharedTournament(playerId, intoId)
    if (tournament) {
      refuse(
        'shared-a-table',
        `${from.name} and ${into.name} both entered ${tournament}, so they cannot be one person.`,
      )
    }
    store.transaction(() => {
      context.beforeMerge(playerId, intoId)
      store.phones.keepLatest(playerId, intoId)
      store.merging.merge(playerId, intoId)
      store.players.rememberName(intoId, from.name, { merged: true })
      // "Sam" may have meant "Sam (tall)", and must not now make a newcomer.
      if (!store.players.byName(plainName(from))) {
        store.players.rememberName(intoId, plainName(from), { merged: true })
      }
      if (from.status === 'active') store.players.welcome(intoId)
    })
    context.onMerged(playerId, intoId)
    return null
  },
}

function freeName(
  context: Context<Needs>,
  { name: plain, nickname }: Fields<'player.add'>,
  ownId?: string,
): Pick<Player, 'name' | 'nickname'> {
  const { store } = context
  const whole = lineOfText('A name with its nickname')
  const name = parseOrRefuse(whole, fullName(plain, nickname ?? null), 'The name')
  const holder = store.players.byName(name)
  if (holder && holder.id !== ownId) {
    refuse(
      'repeated-name',
      `There is already a player called ${holder.name}. Give a nickname to tell them apart.`,
    )
  }
  const into = store.players
    .withOtherNames()
    .find(({ mergedNames }) => mergedNames.includes(nameKey(name)))
  if (!holder && into && into.id !== ownId) {
    askFirst(context, 'confirm-another-person', `${name} was merged into ${into.name}.`)
  }
  return { name, nickname: nickname ?? null }
}
