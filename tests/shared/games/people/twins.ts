import { randomUUID } from 'node:crypto'
import { shallowRef } from '@vue/reactivity'
import { Host } from '../../../../electron/app/host'
import { Network } from '../../../../electron/features/devices/network'
import { PrivateEvents } from '../../../../electron/features/events/private-events'
import { phoneMatch } from '../../../../electron/features/tables/phone-views'
import { Displays, Screens } from '../../../../electron/features/screens'
import { openStore } from '../../../../electron/store/store'
import { tempFolder } from '../../../electron/data-folder'
import { INTERRUPTING } from '../../../electron/page-end'
import { range } from './table'
import { inThisThread } from '../../../electron/workers'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { patched } from '@shared/protocol/patch'

const ROLES = { referee: 'owner', tablet: 'table', screen: 'screen' }

/** A match so far, and one that differs from it only in what `viewer` may not know. */
export function twinOf(kit, match, length, viewer, luck) {
  const moves = match.moves.slice(0, length)
  const states = match.states.slice(0, length + 1)
  const seat = viewer.kind === 'seat' ? viewer.seat : null

  const known = new Set(
    states.flatMap((state) => [...kit.seenCards(state, seat), ...Object.values(state.standIns)]),
  )
  const hidden = range(0, match.deckSize).filter((card) => !known.has(card))
  const swapped = luck.shuffle(hidden)
  const other = (card) => (hidden.includes(card) ? swapped[hidden.indexOf(card)] : card)
  const relabel = (key, value) => {
    if (!kit.cardFields.includes(key) || value === null) return value
    return Array.isArray(value) ? value.map(other) : other(value)
  }

  const otherMoves = kit.otherSecrets?.(moves, states, seat, luck) ?? moves
  return {
    original: { ...match, moves },
    twin: {
      ...match,
      options: { ...match.options, order: match.options.order.map(other) },
      moves: JSON.parse(JSON.stringify(otherMoves), relabel),
    },
  }
}

/** A real host on a real database. `overhear` gives all that a viewer is told of a match. */
export async function openHost(game) {
  const folder = tempFolder()
  const store = await openStore(folder)
  let seed
  const world = {
    now: () => 0,
    uptime: () => 0,
    sinceBoot: () => 0,
    after: () => () => {},
    newId: randomUUID,
    newSeed: () => seed,
    chance: () => 0,
  }
  const screens = new Screens(store.settings, () => true)
  const screenId = screens.admit('a token')
  const host = new Host(store, {
    world,
    workers: inThisThread,
    screenUrl: () => '',
    network: new Network(store.settings),
    privateEvents: new PrivateEvents(store, folder, world),
    venue: store,
    screens,
    displays: new Displays(screens, store.settings, randomUUID),
  })

  async function overhear(match, viewer) {
    seed = match.seed
    const heard = []
    const answers = []
    const driver = {
      role: 'owner',
      deviceId: null,
      tableId: shallowRef(null),
      tournamentId: shallowRef(null),
      send: (text) => answers.push(text),
    }
    const listener = (views = {}) => ({
      role: ROLES[viewer.kind],
      screenId: viewer.kind === 'screen' ? screenId : null,
      deviceId: null,
      tableId: shallowRef(viewer.kind === 'screen' ? null : 1),
      tournamentId: shallowRef(null),
      send: (text) => heard.push(whole(views, text)),
    })
    const noteSeat = () =>
      viewer.kind === 'seat' &&
      heard.push(JSON.stringify(phoneMatch(host.tables.at(1), viewer.seat)))
    const command = async (type, fields) => {
      const target = {
        matchId: host.tables.at(1).match?.id,
        revision: host.tables.at(1).match?.timeline.revision,
      }
      host.pages.receive(driver, JSON.stringify({ id: randomUUID(), type, ...target, ...fields }))
      await nextTurn()
      const answer = JSON.parse(answers.at(-1))
      if (answer.type !== 'ack') throw new Error(`${JSON.stringify(fields)}: ${answer.message}`)
      noteSeat()
    }
    const clients = [driver]
    const connect = () => {
      if (viewer.kind === 'seat') return
      clients.push(listener())
      host.pages.connect(clients.at(-1))
    }

    host.pages.connect(driver)
    const players = range(0, match.seats).map((seat) => `Player ${seat}`)
    await command('match.start', {
      game: game.id,
      players,
      options: match.options,
      ...INTERRUPTING,
    })
    connect()
    for (const move of match.moves) await command('match.move', { move })
    connect()
    if (match.moves.length > 0) await command('match.undo')
    connect()

    const { id } = host.tables.at(1).match
    const told = heard.map((text) => JSON.parse(text.replaceAll(id, 'this match')))
    clients.forEach((client) => host.pages.disconnect(client))
    // The summary is of finished matches, and comes in its own time.
    return told.filter(({ type }) => type !== 'summary').map(aboutThisMatch)
  }

  function close() {
    host.close()
    store.close()
  }

  return { overhear, close }
}

/** A message with its patch applied. */
function whole(views, text) {
  const { type, patch, ...message } = JSON.parse(text)
  views[type] = patch ? patched(views[type], patch) : message[type]
  return JSON.stringify({ ...message, type, [type]: views[type] })
}

/** Some views also list or count every other match that the host has been given. */
function aboutThisMatch(message) {
  const isThis = ({ id }) => id === 'this match'
  if (message.type === 'editions') return Object.keys(message.editions)
  if (message.type === 'players') return message.players.map(({ name }) => name).sort()
  if (message.type === 'openMatches') return message.openMatches.filter(isThis)
  if (message.type !== 'evening') return message
  const { openMatchIds, results } = message.evening
  return [openMatchIds.includes('this match'), results.filter(isThis)]
}
