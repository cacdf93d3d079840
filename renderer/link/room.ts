import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef, toRefs } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { CommandType, Fields } from '@shared/protocol/commands'
import {
  ASKING_TO_PAIR,
  EVENING_NOT_OPEN,
  INTERNAL_ERROR,
  TOO_MANY_SCREENS,
  UNKNOWN_TOKEN,
  type Reply,
} from '@shared/protocol/messages'
import { patched } from '@shared/protocol/patch'
import type { PrivateEventsView } from '@shared/protocol/private-events'
import type { Role } from '@shared/protocol/roles'
import { EMPTY_SUMMARY } from '@shared/protocol/summary'
import {
  TOPICS,
  type HostMessage,
  type Topic,
  type ViewMessage,
  type Views,
} from '@shared/protocol/topics'
import { skipMotion } from '../ui/show/motion'
import { Connection } from './connection'
import { forgetTheTab, keepInTheTab, keepWithHost } from './kept'
import { onDevice } from './token'

type Status =
  | 'connecting'
  | 'online'
  | 'offline'
  | 'asking'
  | 'not-open'
  | 'turned-away'
  | 'one-too-many'
  | 'unreadable'

/** Longer than a phone's: losing the panel freezes the deal, which a busy host must not cause. */
const PATIENCE_MS = 5000

const HUNG_UP: Record<number, Status> = {
  [ASKING_TO_PAIR]: 'asking',
  [EVENING_NOT_OPEN]: 'not-open',
  [UNKNOWN_TOKEN]: 'turned-away',
  [TOO_MANY_SCREENS]: 'one-too-many',
  [INTERNAL_ERROR]: 'unreadable',
}

/** All that the host has told this page. Nothing else writes to it. */
export const useRoom = defineStore('room', () => {
  const status = ref<Status>('connecting')
  const everOnline = ref(false)
  const token = ref('')
  const role = ref<Role | null>(null)
  /** Null for a page at one of the addresses that a launch prints. */
  const deviceId = ref<string | null>(null)
  const views = shallowReactive(untoldViews())
  /** When each view arrived, by `performance.now()`. A timer in it counts from then. */
  const arrivals = shallowReactive<Partial<Record<Topic, number>>>({})
  /** The latest refusal that answered no command of ours. */
  const alarm = shallowRef<Refusal | null>(null)
  /** The tournament that this page has open. Until it has chosen, that is tonight's first. */
  const tournamentId = ref<string | null>()
  const onShow = computed(() =>
    Object.values(views.tournaments)
      .filter((view) => view.onShow)
      .sort((a, b) => a.createdAt - b.createdAt),
  )
  const tournament = computed(() => {
    const id = tournamentId.value === undefined ? onShow.value[0]?.id : tournamentId.value
    return views.tournaments[id ?? ''] ?? null
  })
  let connection: Connection<HostMessage> | undefined
  let sendUnsentNotes: (() => void) | undefined

  function connect(withToken: string, screenKey?: string): void {
    token.value = withToken
    connection = new Connection('/ws', {
      hello: () => ({
        type: 'hello',
        token: withToken,
        screenKey,
        tournamentId: tournamentId.value,
        tableId: everOnline.value ? (views.table?.id ?? null) : undefined,
      }),
      onReady(given, pairedAs) {
        // A device that has been given another role must not keep what the last was told.
        if (onDevice && role.value && given !== role.value) return startAfresh()
        role.value = given ?? null
        deviceId.value = pairedAs ?? null
        onStatus('online')
      },
      onClose(code) {
        onStatus(HUNG_UP[code] ?? 'offline')
        return code !== UNKNOWN_TOKEN && code !== TOO_MANY_SCREENS
      },
      onMessage,
      patienceMs: PATIENCE_MS,
    })
  }

  function onStatus(next: Status): void {
    status.value = next
    // A device that has been shut out keeps nothing of the evening on show.
    if (onDevice && (next === 'not-open' || next === 'turned-away')) everOnline.value = false
    if (next !== 'online') return
    // What happened while it was away is old news.
    if (everOnline.value) skipMotion()
    everOnline.value = true
    sendUnsentNotes?.()
  }

  function onMessage(message: HostMessage): void {
    if (message.type === 'refusal') alarm.value = new Refusal(message.code, message.message)
    if (message.type === 'skip') skipMotion()
    if (!(message.type in TOPICS)) return
    const { type, patch, ...whole } = message as ViewMessage
    if (whole.privateEvents && !views.privateEvents) keepNotes(whole.privateEvents)
    else if (whole.privateEvents && whole.privateEvents.on?.id !== views.privateEvents?.on?.id) {
      return startAfresh()
    }
    arrivals[type] = performance.now()
    Object.assign(views, patch ? { [type]: patched(views[type], patch) } : whole)
  }

  function keepNotes({ on, notes }: PrivateEventsView): void {
    const eventId = on?.id ?? null
    if (!eventId && !('closeCall' in window)) return
    if (eventId && onDevice) return keepInTheTab(eventId)
    sendUnsentNotes = keepWithHost(eventId, notes, (key, text) =>
      request('event.note', { eventId, key, text }),
    )
  }

  /** Nothing that the panel remembers, or has yet to send, may reach another event's data. */
  function startAfresh(): void {
    connection?.hangUp()
    forgetTheTab()
    location.reload()
  }

  function request<Type extends CommandType>(
    type: Type,
    fields: Fields<Type>,
  ): Promise<Reply<Type>> {
    if (!connection) throw new Error('The page has not connected')
    return connection.request(type, fields) as Promise<Reply<Type>>
  }

  return {
    ...toRefs(views),
    role,
    deviceId,
    summary: computed(() => views.summary ?? EMPTY_SUMMARY),
    order: computed(() => ({ ...views.order, at: arrivals.order ?? 0 })),
    timersAt: computed(() => arrivals.timers ?? 0),
    tournamentId,
    tournament,
    /** The tournaments that the room is told of, oldest first. */
    onShow,
    tournamentsAt: computed(() => arrivals.tournaments ?? 0),
    /** The venue's, and those of the table on show. */
    settings: computed(() => ({ ...views.screen.settings, ...views.table?.settings })),
    cover: computed(() => views.table?.cover ?? null),
    /** Whether the players can see this display: it is their tablet, or they have no screen. */
    sharedDisplay: computed(
      () => role.value === 'table' || (views.table ?? views.screen).screens === 0,
    ),
    status,
    everOnline,
    token,
    alarm,
    connect,
    request,
  }
})

function untoldViews(): Views {
  const untold = Object.entries(TOPICS).map(([topic, terms]) => [topic, terms.untold])
  return Object.fromEntries(untold) as Views
}
