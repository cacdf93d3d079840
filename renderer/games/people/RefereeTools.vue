<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import type { PeopleSpotlight } from '@shared/games/people/game'
import type { RefereeMove } from '@shared/games/people/state'
import { labelsOf } from '@shared/decks/labels'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import AdjustForm from './AdjustForm.vue'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardChoices, seatChoices } from './choices'
import type { PeopleMatch } from './match'
import { TOOL_PROMPTS, type Adjusting, type Tool } from './tools'

const props = defineProps<{ match: PeopleMatch; tool: Tool }>()
const emit = defineEmits<{ close: [] }>()
const table = useTable()
const adjusting = defineModel<Adjusting | null>('adjusting', { required: true })

const labels = computed(() => {
  const { onShow } = props.match.view
  const people = table.people.filter((_, card) => onShow.length === 0 || onShow.includes(card))
  return labelsOf(people).map((label, index) => ({ value: label, label, number: index + 1 }))
})

const play: (move: RefereeMove) => Promise<boolean> = table.play
const spotlight: (question: PeopleSpotlight | null) => void = table.spotlight

pauseWhileShown()
// A fact stays up while the table is asked about it, but an enlarged card hides all the others.
const tableId = table.id
onUnmounted(() => {
  if (props.tool === 'enlarge' && props.match.spotlight) void table.spotlightQuietly(null, tableId)
})

function showFact(label: string): void {
  spotlight({ show: 'fact', label })
  emit('close')
}
</script>

<template>
  <PanelBody>
    <AdjustForm
      v-if="adjusting !== null"
      v-model="adjusting"
      :name="match.names[adjusting.seat] ?? ''"
      @adjust="play({ type: 'adjust-score', ...adjusting, points: Number(adjusting.points) })"
    />
    <template v-else>
      <h2 class="prompt">{{ TOOL_PROMPTS[tool] }}</h2>
      <ChoiceButtons
        v-if="tool === 'adjust'"
        :choices="seatChoices(match.names)"
        @pick="adjusting = { seat: $event, points: 1, reason: '' }"
      />
      <ChoiceButtons v-else-if="tool === 'fact'" :choices="labels" @pick="showFact" />
      <ChoiceButtons
        v-else-if="tool === 'enlarge'"
        :choices="cardChoices(match.view.onShow)"
        @pick="spotlight({ show: 'card', card: $event })"
      />
      <ChoiceButtons
        v-else
        :choices="cardChoices(match.view.onShow)"
        @pick="play({ type: 'withdraw-card', card: $event })"
      />
    </template>
    <template #next>
      <KeyButton hotkey="Esc" large @press="emit('close')">Back</KeyButton>
    </template>
  </PanelBody>
</template>
