import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { Refusal } from '@shared/engine/refusal'
import type { Person } from '@shared/people/deck'
import type { BackupNews } from '@shared/protocol/backups'
import { EMPTY_BOARD, type Board } from '@shared/protocol/board'
import type { CommandType, Fields } from '@shared/protocol/commands'
import type { DeckRow } from '@shared/protocol/decks'
import type { Evening } from '@shared/protocol/evening'
import { NO_GUEST_CARDS } from '@shared/protocol/guest-cards'
import {
  INTERNAL_ERROR,
  UNKNOWN_TOKEN,
  type Chore,
  type HostMessage,
  type Lobby,
  type MatchView,
  type Reply,
  type Stage,
} from '@shared/protocol/messages'
import type { MicrophoneView } from '@shared/protocol/microphone'
import type { PhonesView } from '@shared/protocol/phones'
import type { PollView } from '@shared/protocol/polls'
import type { PrivateEventsView } from '@shared/protocol/private-events'
import { NO_ORDER, type OrderView } from '@shared/protocol/running-order'
import type { PacksView } from '@shared/protocol/packs'
import { DEFAULT_SETTINGS } from '@shared/protocol/settings'
import type { WaitingSlip } from '@shared/protocol/slips'
import type { TournamentView } from '@shared/protocol/tournaments'
import { Connection } from './connection'
import { forgetTheTab, keepWithHost } from './kept'

type Status = 'connecting' | 'online' | 'offline' | 'turned-away' | 'unreadable'

/** Longer than a phone's: losing the panel freezes the deal, which a busy host must not cause. */
const PATIENCE_MS = 5000

const HUNG_UP: Record<number, Status> = {
  [UNKNOWN_TOKEN]: 'turned-away',
  [INTERNAL_ERROR]: 'unreadable',
}

/** All that the host has told this page. Nothing else writes to it. */
export const useRoom = defineStore('room', () => {
  const status = ref<Status>('connecting')
  const everOnline = ref(false)
  const token = ref('')
  const stage = shallowRef<Stage>({
    settings: DEFAULT_SETTINGS,
    cover: null,
    logoPath: null,
    screens: 0,
    phoneSeats: [],
    joining: null,
  })
  const match = shallowRef<MatchView | null>(null)
  /** The faces of the match's cards, by id. */
  const people = shallowRef<Person[]>([])
  const poll = shallowRef<PollView | null>(null)
  const lobby = shallowRef<Lobby>({ players: [], openMatches: [], screenUrl: '' })
  /** Null on the big screen, which is not told. */
  const evening = shallowRef<Evening | null>(null)
  const board = shallowRef<Board>(EMPTY_BOARD)
  const tournament = shallowRef<TournamentView | null>(null)
  /** When it arrived, by `performance.now()`. Its timer counts from then. */
  const tournamentAt = ref(0)
  /** `at` is when it arrived, by `performance.now()`. */
  const order = shallowRef<OrderView & { at: number }>({ ...NO_ORDER, at: 0 })
  const microphone = shallowRef<MicrophoneView>({ listening: false, replay: null })
  const packs = shallowRef<PacksView>({ list: [], played: [] })
  const decks = shallowRef<DeckRow[]>([])
  const guestCards = shallowRef(NO_GUEST_CARDS)
  const slips = shallowRef<WaitingSlip[]>([])
  const chore = shallowRef<Chore | null>(null)
  const backups = shallowRef<BackupNews>({ failure: null })
  /** Null on the big screen, which is not told. */
  const phones = shallowRef<PhonesView | null>(null)
  /** Null on the big screen, which is not told. */
  const privateEvents = shallowRef<PrivateEventsView | null>(null)
  /** The latest refusal that answered no command of ours. */
  const alarm = shallowRef<Refusal | null>(null)
  let connection: Connection<HostMessage> | undefined
  let sendUnsentNotes: (() => void) | undefined

  function connect(withToken: string): void {
    token.value = withToken
    connection = new Connection('/ws', {
      hello: () => ({ type: 'hello', token: withToken }),
      onReady: () => onStatus('online'),
      onClose(code) {
        onStatus(HUNG_UP[code] ?? 'offline')
        return code !== UNKNOWN_TOKEN
      },
      onMessage,
      patienceMs: PATIENCE_MS,
    })
  }

  function onStatus(next: Status): void {
    status.value = next
    if (next !== 'online') return
    everOnline.value = true
    sendUnsentNotes?.()
  }

  function onMessage(message: HostMessage): void {
    if (message.type === 'stage') stage.value = message.stage
    else if (message.type === 'match') match.value = message.match
    else if (message.type === 'people') people.value = message.people
    else if (message.type === 'poll') poll.value = message.poll
    else if (message.type === 'lobby') lobby.value = message.lobby
    else if (message.type === 'evening') evening.value = message.evening
    else if (message.type === 'board') board.value = message.board ?? EMPTY_BOARD
    else if (message.type === 'tournament') followTournament(message.tournament)
    else if (message.type === 'order') order.value = { ...message.order, at: performance.now() }
    else if (message.type === 'microphone') microphone.value = message.microphone
    else if (message.type === 'packs') packs.value = message.packs
    else if (message.type === 'decks') followDecks(message)
    else if (message.type === 'slips') slips.value = message.slips
    else if (message.type === 'chore') chore.value = message.chore
    else if (message.type === 'backups') backups.value = message.backups
    else if (message.type === 'phones') phones.value = message.phones
    else if (message.type === 'privateEvents') followEvents(message.privateEvents)
    else if (message.type === 'refusal') alarm.value = new Refusal(message.code, message.message)
  }

  function followEvents(view: PrivateEventsView): void {
    const eventId = view.on?.id ?? null
    if (privateEvents.value && privateEvents.value.on?.id !== view.on?.id) return startAfresh()
    const isDesktop = 'closeCall' in window
    if (!privateEvents.value && (eventId || isDesktop)) {
      sendUnsentNotes = keepWithHost(eventId, view.notes, (key, text) =>
        request('event.note', { eventId, key, text }),
      )
    }
    privateEvents.value = view
  }

  /** Nothing that the panel remembers, or has yet to send, may reach another event's data. */
  function startAfresh(): void {
    connection?.hangUp()
    forgetTheTab()
    location.reload()
  }

  function followDecks(message: Extract<HostMessage, { type: 'decks' }>): void {
    decks.value = message.decks
    guestCards.value = message.guestCards
  }

  function followTournament(view: TournamentView | null): void {
    tournamentAt.value = performance.now()
    tournament.value = view
  }

  function request<Type extends CommandType>(
    type: Type,
    fields: Fields<Type>,
  ): Promise<Reply<Type>> {
    if (!connection) throw new Error('The page has not connected')
    return connection.request(type, fields) as Promise<Reply<Type>>
  }

  const settings = computed(() => stage.value.settings)
  const sharedDisplay = computed(() => stage.value.screens === 0)

  return {
    status,
    everOnline,
    token,
    stage,
    match,
    people,
    poll,
    lobby,
    evening,
    board,
    tournament,
    tournamentAt,
    order,
    microphone,
    packs,
    decks,
    guestCards,
    slips,
    chore,
    backups,
    phones,
    privateEvents,
    alarm,
    settings,
    sharedDisplay,
    connect,
    request,
  }
})
