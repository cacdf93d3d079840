import { defineStore } from 'pinia'
import { ref, shallowReactive, watch } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { patched } from '@shared/protocol/patch'
import type { PhoneHello, PhoneRequests } from '@shared/protocol/phone-commands'
import {
  OPEN_ELSEWHERE,
  PHONES_OFF,
  TOO_MANY_CODES,
  UNTOLD_PHONE,
  WRONG_CODE,
  type PhoneMessage,
  type PhoneReply,
  type PhoneTopic,
  type PhoneViewMessage,
} from '@shared/protocol/phone-messages'
import { Connection } from '../connection'
import { guardUntil } from '@renderer/ui/input-guard'
import { skipMotion } from '@renderer/ui/show/motion'
import { keepCode, keepToken, keptCode, keptToken } from './credentials'

/** `offline` still has the views that it was last told. */
type Trying = 'connecting' | 'online' | 'offline' | 'phones-off' | 'elsewhere'
/** It waits for the guest. */
type Stopped = 'needs-code' | 'turned-away' | 'removed'

const PATIENCE_MS = 2000
const MAX_CODE_LENGTH = 20

/** All that the host has told this phone, and the way to answer it. */
export const usePhone = defineStore('phone', () => {
  const status = ref<Trying | Stopped>('connecting')
  const views = shallowReactive({ ...UNTOLD_PHONE })
  /** Why the last thing that the guest did came to nothing. */
  const notice = ref('')
  /** While a command is unanswered, so that a second tap sends no second one. */
  const busy = ref(false)
  const arrivals = new Map<PhoneTopic, number>()
  const token = ref(keptToken())
  let connection: Connection<PhoneMessage> | undefined

  /** Drops any socket that there is, and opens another with the token or the code. */
  function start(): void {
    const kept = keptToken()
    if (kept !== null && kept !== token.value) becomeHolderOf(kept)
    if (!token.value && !keptCode()) return void (status.value = 'needs-code')
    if (status.value === 'online') status.value = 'offline'
    if (!['offline', 'phones-off'].includes(status.value)) status.value = 'connecting'
    const page = { hello, onReady, onClose, onMessage, patienceMs: PATIENCE_MS }
    if (connection) connection.redial()
    else connection = new Connection('/ws/phone', page)
  }

  function enterCode(code: string): void {
    notice.value = ''
    keepCode(code)
    start()
  }

  function hello(): PhoneHello {
    if (token.value) return { type: 'hello', token: token.value }
    return { type: 'knock', code: keptCode().slice(0, MAX_CODE_LENGTH) }
  }

  function onReady(): void {
    status.value = 'online'
    // What happened while it was away is old news.
    skipMotion()
  }

  function onClose(reason: number): boolean {
    status.value = afterClosing(reason)
    return ['connecting', 'offline', 'phones-off'].includes(status.value)
  }

  function afterClosing(reason: number): Trying | Stopped {
    switch (reason) {
      case UNKNOWN_TOKEN:
        return afterLosingPlace()
      case WRONG_CODE:
        keepCode('')
        return askForCode('That is not the code on the screen.')
      case TOO_MANY_CODES:
        return askForCode('Too many wrong codes. Wait half a minute and try again.')
      case PHONES_OFF:
        return 'phones-off'
      case OPEN_ELSEWHERE:
        return 'elsewhere'
      default:
        return status.value === 'online' ? 'offline' : status.value
    }
  }

  function askForCode(why: string): Stopped {
    notice.value = why
    return 'needs-code'
  }

  function afterLosingPlace(): Trying | Stopped {
    const was = status.value === 'connecting' ? null : views.you.status
    const toldAtOnce = status.value === 'online'
    if (keptToken() === token.value) keepToken(null)
    becomeHolderOf(keptToken())
    if (was === 'admitted') return 'removed'
    if (was === 'waiting' && toldAtOnce) return 'turned-away'
    // The host forgets who was waiting when it restarts.
    if (was === 'waiting') notice.value = 'You were not let in. Give your name again.'
    return token.value || keptCode() ? 'connecting' : 'needs-code'
  }

  /** Nothing that was told to one holder, or asked by them, passes to the next. */
  function becomeHolderOf(next: string | null): void {
    token.value = next
    status.value = 'connecting'
    Object.assign(views, UNTOLD_PHONE, { venue: views.venue })
    connection?.giveUp(new Refusal('no-place', 'That did not go through.'))
  }

  function onMessage(message: PhoneMessage): void {
    if (!(message.type in views)) return
    const { type, patch, ...whole } = message as PhoneViewMessage
    arrivals.set(type, performance.now())
    Object.assign(views, patch ? { [type]: patched(views[type], patch) } : whole)
  }

  /** Milliseconds since a view arrived, for a page that is opened later. */
  function ageOf(topic: PhoneTopic): number {
    return performance.now() - (arrivals.get(topic) ?? performance.now())
  }

  /** Rejects with a `Refusal`. */
  async function request<Type extends keyof PhoneRequests>(
    type: Type,
    fields: PhoneRequests[Type],
  ): Promise<PhoneReply<Type>> {
    if (!connection) throw new Error('The phone has not connected')
    if (status.value === 'offline') await briefWaitForHost()
    return connection.request(type, fields) as Promise<PhoneReply<Type>>
  }

  /** Most gaps are over in a moment, and a tap in one need not be lost. */
  function briefWaitForHost(): Promise<void> {
    return new Promise((resolve) => {
      const stopWatching = watch(status, finish)
      const timer = setTimeout(finish, PATIENCE_MS)
      function finish(): void {
        stopWatching()
        clearTimeout(timer)
        resolve()
      }
    })
  }

  /** For what the guest does: one at a time, with any refusal shown. Says whether it was done. */
  async function act(deed: () => Promise<unknown>): Promise<boolean> {
    if (busy.value) return false
    busy.value = true
    notice.value = ''
    try {
      await guardUntil(deed())
      return true
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      notice.value = error.message
      return false
    } finally {
      busy.value = false
    }
  }

  function join(name: string): Promise<boolean> {
    return act(async () => {
      token.value = (await request('join', { name })).token
      keepToken(token.value)
    })
  }

  function withdraw(): Promise<boolean> {
    return act(async () => {
      await request('withdraw', {})
      token.value = null
      keepToken(null)
    })
  }

  function play(move: unknown): Promise<boolean> {
    return act(() => request('move', { prompt: views.match?.prompt ?? '', move }))
  }

  return {
    status,
    token,
    views,
    notice,
    busy,
    start,
    enterCode,
    ageOf,
    request,
    act,
    join,
    withdraw,
    play,
  }
})
