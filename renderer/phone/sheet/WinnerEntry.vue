<script setup lang="ts">
import { computed } from 'vue'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { linesOf, playersOn, tokenHolder } from '@shared/score-sheets/live-sheet'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated } from '@renderer/ui/wording'
import { lineName } from './cells'
import EitherOr from './EitherOr.vue'
import { regroupEdits, winnersEdits, winnersOf, winningPlayers } from './places'
import { canRegroup, winnersMakeTeams } from './ways'

const props = defineProps<{ view: GuestSheet }>()
const emit = defineEmits<{ edit: SheetEdit[] }>()

const sheet = computed(() => props.view.sheet)
const makesTeams = computed(() => winnersMakeTeams(props.view))
const choices = computed(() =>
  makesTeams.value
    ? playersOn(sheet.value).map(({ key, name }) => ({ key, name: isolated(name), holder: name }))
    : linesOf(sheet.value).map((line) => ({
        key: line.key,
        name: lineName(line),
        holder: tokenHolder(line),
      })),
)
const winners = computed(() => (makesTeams.value ? winningPlayers : winnersOf)(sheet.value))
const isDuel = computed(() => choices.value.length === 2)
const isDraw = computed(() => isDuel.value && winners.value.length === 2)

function choose(keys: string[]): void {
  const edits = makesTeams.value
    ? regroupEdits(sheet.value, keys, true)
    : winnersEdits(sheet.value, keys)
  emit('edit', ...edits)
}

/** Of two, tapping the other is a change of mind. A draw has a button of its own. */
function toggle(key: string): void {
  if (isDuel.value) choose([key])
  else if (winners.value.includes(key)) choose(winners.value.filter((one) => one !== key))
  else choose([...winners.value, key])
}

function regroup(sides: 'ranked' | 'teams'): void {
  emit('edit', ...regroupEdits(sheet.value, winningPlayers(sheet.value), sides === 'teams'))
}
</script>

<template>
  <button
    v-for="{ key, name, holder } in choices"
    :key="key"
    type="button"
    :aria-pressed="winners.includes(key) && !isDraw"
    @click="toggle(key)"
  >
    <PlayerToken :name="holder" inline />{{ name }}
  </button>
  <button
    v-if="isDuel"
    type="button"
    :aria-pressed="isDraw"
    @click="choose(choices.map(({ key }) => key))"
  >
    A draw
  </button>
  <EitherOr
    v-else-if="canRegroup(view)"
    :labels="{ ranked: 'Each alone', teams: 'Two teams' }"
    :chosen="sheet.sides === 'ranked' ? 'ranked' : 'teams'"
    @choose="regroup"
  />
</template>
