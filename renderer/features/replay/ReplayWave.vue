<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Replay } from '@shared/protocol/microphone'

const props = defineProps<{
  replay: Replay
  /** Where the playhead waits. */
  start?: number
}>()
const emit = defineEmits<{ pick: [seconds: number] }>()

const shape = computed(() =>
  props.replay.outline.map((height, x) => `M${x + 0.5} ${-height - 1}V${height + 1}`).join(''),
)
const played = ref<number | null>(null)
const playhead = computed(() => played.value ?? props.start)

watch(
  () => props.replay.playing,
  (playing, _before, onCleanup) => {
    played.value = null
    if (!playing) return
    const began = performance.now()
    let frame = requestAnimationFrame(function move() {
      played.value = playing.from + ((performance.now() - began) / 1000) * playing.speed
      frame = requestAnimationFrame(move)
    })
    onCleanup(() => cancelAnimationFrame(frame))
  },
  { immediate: true },
)

const share = (seconds: number): number => Math.min(1, seconds / props.replay.seconds)

function pick({ currentTarget, clientX }: MouseEvent): void {
  const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect()
  emit('pick', ((clientX - left) / width) * props.replay.seconds)
}
</script>

<template>
  <div class="replay-wave" @click="pick">
    <svg
      :viewBox="`0 -104 ${replay.outline.length} 208`"
      preserveAspectRatio="none"
      role="img"
      :aria-label="`The sound in the ${replay.seconds.toFixed(1)} seconds after ${replay.since}`"
    >
      <path :d="shape" />
    </svg>
    <div
      v-for="(at, index) in replay.marks"
      :key="index"
      class="mark"
      :class="{ left: share(at) > 0.7 }"
      :style="{ left: `${100 * share(at)}%`, '--row': Math.floor(index / 2) }"
    >
      <span class="flag">Voice {{ at.toFixed(2) }} s</span>
    </div>
    <div
      v-if="playhead !== undefined"
      class="playhead"
      :style="{ left: `${100 * share(playhead)}%` }"
    />
  </div>
</template>

<style scoped>
.replay-wave {
  position: relative;
  overflow: hidden;
  border-radius: 0.4em;
  background: var(--ink);
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  stroke: #6fc7bd;
  stroke-width: 1.05;
}

.mark,
.playhead {
  position: absolute;
  inset-block: 0;
  border-left: 0.15em solid var(--attention);
}

.playhead {
  border-color: var(--card);
}

.flag {
  position: absolute;
  z-index: 1;
  top: 0;
  margin-block: calc(var(--row) * 1.45em);
  padding-inline: 0.35em;
  background: var(--attention);
  color: var(--ink);
  font-weight: 700;
  line-height: 1.35;
  white-space: nowrap;
}

.mark:nth-of-type(even) .flag {
  top: auto;
  bottom: 0;
}

.left .flag {
  right: 0;
}
</style>
