import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { guardUntil } from '@renderer/ui/input-guard'
import { Recorder } from './recorder'

/** Quieter than any room: the microphone is muted. */
const SILENCE = 0.0002
const SILENT_AFTER_MS = 3000

const SILENT =
  'The microphone hears nothing. Unmute it, or choose another in the computer’s sound settings.'
const UNPLUGGED = 'The microphone was unplugged. Plug it in, and turn it on again.'
const CUT_OFF = 'The microphone went off when the connection dropped. Turn it on again.'

/** The referee's switch. It listens only while the host knows, so that the big screen says so. */
export const useMicrophone = defineStore('microphone', () => {
  const room = useRoom()
  const notices = useNotices()
  const recorder = shallowRef<Recorder | null>(null)
  const starting = ref(false)
  /** From 0 to 1. */
  const level = ref(0)
  /** The time of the latest sound, by the recorder's clock. */
  const heardUntil = ref(0)
  const fault = ref<string | null>(null)
  let silence: number | undefined

  async function turnOn(): Promise<void> {
    starting.value = true
    fault.value = null
    try {
      const opened = await Recorder.open()
      recorder.value = opened
      const told = await send('microphone.turn', { on: true })
      if (told === undefined) return turnOff()
      // It went off while the command was on its way, which a reconnection may have sent again.
      if (recorder.value !== opened) return void send('microphone.turn', { on: false })
      expectSound()
      opened.start({ heard, unplugged: () => turnOff(UNPLUGGED) })
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      complain(error.message)
    } finally {
      starting.value = false
    }
  }

  function turnOff(why: string | null = null): void {
    if (!recorder.value) return
    recorder.value.close()
    recorder.value = null
    starting.value = false
    clearTimeout(silence)
    level.value = 0
    complain(why)
    if (room.status === 'online') void send('microphone.turn', { on: false })
  }

  function heard(peak: number): void {
    heardUntil.value = recorder.value?.ring.end ?? 0
    level.value = Math.max(peak, level.value * 0.8)
    if (peak < SILENCE) return
    if (fault.value && notices.text === SILENT) notices.clear()
    fault.value = null
    expectSound()
  }

  function expectSound(): void {
    clearTimeout(silence)
    silence = window.setTimeout(() => complain(SILENT), SILENT_AFTER_MS)
  }

  function complain(message: string | null): void {
    fault.value = message
    if (message) notices.show(message)
  }

  function toggle(): void {
    if (recorder.value) turnOff()
    else if (!starting.value) void guardUntil(turnOn())
  }

  watch(
    () => room.status,
    (status) => status !== 'online' && turnOff(CUT_OFF),
  )

  const on = computed(() => recorder.value !== null)
  return { recorder, on, starting, level, heardUntil, fault, toggle }
})
