import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { PANEL_PARTS } from '@renderer/games/panels'
import { useRoom } from '@renderer/link/room'
import { Hold, type Held } from './hold'
import { useMicrophone } from './microphone'

/** The sound of the race on the table. It goes on being held behind a menu or another page. */
export const useEvidence = defineStore('evidence', () => {
  const room = useRoom()
  const microphone = useMicrophone()
  const held = shallowRef<Held | null>(null)
  const recording = ref(false)
  let hold: Hold | null = null

  function update(): void {
    held.value = hold?.held ?? null
    recording.value = hold?.recording ?? false
  }

  watch(
    () => microphone.recorder,
    (recorder) => {
      hold = recorder && new Hold(recorder.ring)
      update()
    },
    { immediate: true, flush: 'sync' },
  )
  watch(
    () => microphone.heardUntil,
    () => {
      hold?.collect()
      update()
    },
  )
  watch(
    () => room.match,
    (match, before) => {
      if (!microphone.recorder) return
      const shouting = match && PANEL_PARTS[match.game]?.shouting?.(match, before)
      hold?.follow(shouting ?? null, microphone.recorder.now)
      update()
    },
    { flush: 'sync' },
  )

  return { held, recording }
})
