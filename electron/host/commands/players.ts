import { parseOrRefuse, refuse } from '@shared/engine/refusal'
import { lineOfText } from '@shared/engine/fields'
import { nameKey } from '@shared/engine/text'
import { titleOf } from '@shared/games/titles'
import { fullName, onlyOneOf, plainName, playersMeant } from '@shared/league/names'
import type { Fields } from '@shared/protocol/commands'
import type { playerSchemas } from '@shared/protocol/players'
import type { Player } from '../../store/players'
import type { Services } from '../services'
import { askFirst, type Context, type Handlers } from './handler'

export const playerCommands: Handlers<keyof typeof playerSchemas> = {
  'player.add'(context, fields) {
    const { store, world } = context
    store.players.add({ id: world.newId(), ...freeName(context, fields) }, world.now())
    context.publish('lobby')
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
    announceNames(context)
    return null
  },

  'player.archive'(context, { playerId, archived }) {
    const player = listedPlayer(context, playerId)
    context.store.players.update({ ...player, status: archived ? 'archived' : 'active' })
    context.publish('lobby')
    return null
  },

  'player.merge'(context, { playerId, intoId }) {
    const { store } = context
    context.chores.checkIdle()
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
      store.phones.keepLatest(playerId, intoId)
      store.merging.merge(playerId, intoId)
      store.players.rememberName(intoId, from.name, { merged: true })
      // "Sam" may have meant "Sam (tall)", and must not now make a newcomer.
      if (!store.players.byName(plainName(from))) {
        store.players.rememberName(intoId, plainName(from), { merged: true })
      }
      if (from.status === 'active') store.players.welcome(intoId)
    })
    context.door.merged(playerId, intoId)
    context.league.reload()
    context.table.reread()
    announceNames(context)
    return null
  },
}

export function playerCalled({ store }: Pick<Services, 'store'>, name: string): Player | undefined {
  return (
    store.players.byName(name) ??
    onlyOneOf(name, playersMeant(name, store.players.withOtherNames()))
  )
}

/** The id of the player with this name, who is added if new. */
export function playerNamed(
  { store, world }: Pick<Services, 'store' | 'world'>,
  name: string,
  now = world.now(),
): string {
  const known = playerCalled({ store }, name)
  if (known) {
    store.players.welcome(known.id)
    return known.id
  }
  const id = world.newId()
  store.players.add({ id, name }, now)
  return id
}

export function knownPlayer({ store }: Services, id: string): Player {
  return store.players.byId(id) ?? refuse('no-such-player', 'That player is no longer on the list.')
}

export function listedPlayer(services: Services, id: string): Player {
  const player = knownPlayer(services, id)
  if (player.status === 'erased') refuse('no-such-player', 'That player has been erased.')
  return player
}

function freeName(
  context: Context,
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

function announceNames({ table, publish }: Services): void {
  table.match?.readNames()
  publish('lobby', 'people', 'match', 'evening', 'decks')
}
