<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, onScopeDispose, ref, watch } from 'vue'
import type { Replay } from '@shared/protocol/microphone'
import { useRoom } from '@renderer/link/room'
import ReplayWave from './ReplayWave.vue'
import { SPEEDS, summary } from './wording'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { between } from './clip'
import { LEAD_IN, type Held } from './hold'
import { pictureOf } from './picture'
import { usePlayback } from './playback'
import { shownReplay } from './shown'

const RUN_UP = 0.15
const SHORTEST_PLAY = 0.1

const props = defineProps<{ held: Held }>()
const room = useRoom()
const { playing, play, stop } = usePlayback()
const picture = computed(() => pictureOf(props.held))
const replay = computed(() => ({ ...picture.value, playing: playing.value }))
const onScreen = ref(false)

/** Just before each shout, and then the signal itself. */
const starts = computed(() => [
  ...new Set([...picture.value.marks.map((at) => Math.max(0, at - RUN_UP)), 0]),
])
const from = ref(starts.value[0] ?? 0)

function playAt(speed: number): void {
  const clip = between(props.held.clip, LEAD_IN + from.value, LEAD_IN + picture.value.seconds)
  play(clip, from.value, speed)
}

function startAt(seconds: number): void {
  from.value = Math.max(0, Math.min(seconds, picture.value.seconds - SHORTEST_PLAY))
  if (playing.value) playAt(playing.value.speed)
}

function show(shown: Replay | null): void {
  if (shown === shownReplay.value) return
  shownReplay.value = shown
  if (room.status === 'online') void send('microphone.show', { replay: shown })
}

watch(() => (onScreen.value ? replay.value : null), show)
onScopeDispose(() => show(null))
</script>

<template>
  <template v-if="!(onScreen && room.sharedDisplay)">
    <p class="times">{{ summary(picture) }}</p>
    <ReplayWave class="wave" :replay="replay" :start="from" @pick="startAt" />
  </template>
  <div class="keys">
    <KeyButton
      v-for="{ speed, name, key } in SPEEDS"
      :key="key"
      :hotkey="key"
      :title="`${name} speed`"
      repeats
      :aria-pressed="playing?.speed === speed"
      @press="playAt(speed)"
    >
      <Play class="play" :size="13" fill="currentColor" /> {{ name }}
    </KeyButton>
    <KeyButton hotkey="X" :disabled="!playing" @press="stop">Stop</KeyButton>
    <KeyButton
      hotkey="J"
      repeats
      :disabled="starts.length < 2"
      title="Or click on the waveform"
      @press="startAt(starts[starts.indexOf(from) + 1] ?? starts[0] ?? 0)"
    >
      Move start
    </KeyButton>
    <KeyButton hotkey="S" :aria-pressed="onScreen" @press="onScreen = !onScreen">
      On screen
    </KeyButton>
  </div>
</template>

<style scoped>
.times {
  font-weight: 600;
}

.wave {
  height: clamp(5rem, 16vh, 12rem);
  font-size: 0.85rem;
  cursor: pointer;
}

.play {
  display: inline;
}

.keys {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
}

.keys > * {
  flex: auto;
}
</style>
