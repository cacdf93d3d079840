<script setup lang="ts">
import { computed, ref } from 'vue'
import { listed } from '@shared/base/text'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { cellOf, namesOn, PLACE, tokenHolder, type LiveLine } from '@shared/score-sheets/live-sheet'
import ButtonName from '@renderer/ui/ButtonName.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated, ordinal } from '@renderer/ui/wording'
import { useSheet } from './in-hand'

const { sheet, standing, edit } = useSheet()
const tying = ref(false)

const lines = computed(() => standing.value.lines)
const given = computed(() => lines.value.flatMap((line) => parseInt(placeOf(line)) || []))
const latest = computed(() => Math.max(0, ...given.value))
const next = computed(() =>
  tying.value && latest.value > 0 ? latest.value : Math.max(latest.value, given.value.length) + 1,
)

function placeOf({ key }: LiveLine): string {
  return cellOf(sheet.value, key, PLACE)
}

function placing({ key }: LiveLine, text: string): SheetEdit {
  return { type: 'cell', line: key, slot: PLACE, text }
}

function tap(line: LiveLine): void {
  const place = placeOf(line) ? '' : String(next.value)
  edit(placing(line, place))
  tying.value = false
  // Between two, the winner settles it.
  const other = lines.value.length === 2 && lines.value.find((each) => !placeOf(each))
  if (other && place === '1') edit(placing(other, '2'))
}

function startAgain(): void {
  edit(...lines.value.map((line) => placing(line, '')))
}

function labelOf(line: LiveLine): string {
  return isolated(line.name) || listed(namesOn(line).map(isolated)) || 'Nobody yet'
}
</script>

<template>
  <div class="order" role="group" aria-label="Finishing order">
    <p class="prompt">
      {{ given.length < lines.length ? `Tap who came ${ordinal(next)}` : 'Everyone is placed' }}
    </p>
    <div class="sides">
      <KeyButton
        v-for="line in lines"
        :key="line.key"
        :aria-pressed="placeOf(line) !== ''"
        @press="tap(line)"
      >
        <ButtonName :name="labelOf(line)" :among="lines.map(labelOf)"
          ><PlayerToken :name="tokenHolder(line)" inline
        /></ButtonName>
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
