<script setup lang="ts">
import type { Blank } from '@shared/protocol/phone-table'
import type { Draft } from './draft'

const props = defineProps<{ blank: Blank }>()
const draft = defineModel<Draft>({ required: true })

/** Of two, tapping the other is a change of mind. A draw has a button of its own. */
function toggle(side: number): void {
  const { winners } = draft.value
  if (props.blank.sides.length === 2) draft.value.winners = [side]
  else if (winners.includes(side)) draft.value.winners = winners.filter((one) => one !== side)
  else winners.push(side)
}

function isPressed(side: number): boolean {
  const { winners } = draft.value
  return winners.includes(side) && (props.blank.sides.length > 2 || winners.length === 1)
}
</script>

<template>
  <button
    v-for="(name, side) in blank.sides"
    :key="side"
    type="button"
    :aria-pressed="isPressed(side)"
    @click="toggle(side)"
  >
    <bdi>{{ name }}</bdi>
  </button>
  <button
    v-if="blank.sides.length === 2"
    type="button"
    :aria-pressed="draft.winners.length === 2"
    @click="draft.winners = [0, 1]"
  >
    A draw
  </button>
  <div v-else-if="!blank.fixed" class="pair">
    <button type="button" :aria-pressed="!draft.asTeams" @click="draft.asTeams = false">
      Each alone
    </button>
    <button type="button" :aria-pressed="draft.asTeams" @click="draft.asTeams = true">
      Two teams
    </button>
  </div>
</template>
