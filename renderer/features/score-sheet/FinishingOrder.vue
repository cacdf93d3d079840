<script setup lang="ts">
import { computed, ref } from 'vue'
import { listed } from '@shared/base/text'
import ButtonName from '@renderer/ui/ButtonName.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated, ordinal } from '@renderer/ui/wording'
import { usePad } from './open-pad'
import { linesOf, namesOn, type Figures, type PadLine } from './pad'

const { pad } = usePad()
const tying = ref(false)

const lines = computed(() => linesOf(pad.value))
const given = computed(() => lines.value.flatMap(({ figures }) => parseInt(figures.place) || []))
const latest = computed(() => Math.max(0, ...given.value))
const next = computed(() =>
  tying.value && latest.value > 0 ? latest.value : Math.max(latest.value, given.value.length) + 1,
)

function tap(figures: Figures): void {
  figures.place = figures.place ? '' : String(next.value)
  tying.value = false
  // Between two, the winner settles it.
  const other = lines.value.length === 2 && lines.value.find((line) => !line.figures.place)
  if (other && figures.place === '1') other.figures.place = '2'
}

function startAgain(): void {
  for (const { figures } of lines.value) figures.place = ''
}

function labelOf(line: PadLine): string {
  return listed(namesOn(line).map(isolated)) || 'Nobody yet'
}
</script>

<template>
  <div class="order" role="group" aria-label="Finishing order">
    <p class="prompt">
      {{ given.length < lines.length ? `Tap who came ${ordinal(next)}` : 'Everyone is placed' }}
    </p>
    <div class="sides">
      <KeyButton
        v-for="(line, index) in lines"
        :key="index"
        :aria-pressed="line.figures.place !== ''"
        @press="tap(line.figures)"
      >
        <ButtonName :name="labelOf(line)" :among="lines.map(labelOf)" />
      </KeyButton>
    </div>
    <div class="row">
      <KeyButton
        :disabled="latest === 0 || given.length === lines.length"
        :aria-pressed="tying"
        @press="tying = !tying"
      >
        Next one ties
      </KeyButton>
      <KeyButton :disabled="latest === 0" @press="startAgain">Start again</KeyButton>
    </div>
  </div>
</template>

<style scoped>
.order {
  display: grid;
  flex: none;
  gap: 0.5rem;
  width: 15.5rem;
}

.sides {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25rem;
}

.sides:has(> :nth-child(7)) {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
</style>
