<script setup lang="ts">
import { computed } from 'vue'
import type { ColumnRole } from '@shared/league/readings'
import { DECK_LIMITS } from '@shared/decks/own-deck'
import type { DeckChoices, DeckReport } from '@shared/protocol/deck-imports'
import ImportColumns from '@renderer/features/files/ImportColumns.vue'
import { useDeckImport } from './deck-import'

const props = defineProps<{ report: DeckReport; choices: DeckChoices }>()

const { choose, chooseRole } = useDeckImport()

const roles = computed(() =>
  props.report.layout.columns.map(({ role }, column) => props.choices.roles?.[column] ?? role),
)

function change(next: ColumnRole[]): void {
  next.forEach((role, column) => role !== roles.value[column] && chooseRole(column, role))
}

function relabel(column: number, { target }: Event): void {
  const labels = props.choices.labels ?? props.report.columns.map(() => null)
  void choose({ labels: labels.with(column, (target as HTMLInputElement).value) })
}
</script>

<template>
  <ImportColumns
    v-slot="{ column, role }"
    class="questions"
    person="Name"
    :layout="report.layout"
    :chosen="roles"
    @change="change"
  >
    <input
      v-if="role === 'fact'"
      class="label"
      type="text"
      dir="auto"
      :aria-label="`Label for ${report.layout.columns[column]?.header}`"
      :value="choices.labels?.[column] ?? report.columns[column]?.label"
      :maxlength="DECK_LIMITS.labelLength"
      @input="relabel(column, $event)"
    />
    <p v-else-if="report.columns[column]?.reason" class="reason">
      {{ report.columns[column]?.reason }}
    </p>
  </ImportColumns>
</template>

<style scoped>
/* A form's questions all begin alike, so one line would not tell them apart. */
.questions :deep(.header) {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  height: 2.4em;
  font-size: 0.9rem;
  line-height: 1.2;
  white-space: normal;
}

.label {
  width: 100%;
  margin-bottom: 0.2rem;
  font-weight: 700;
}

.reason {
  font-size: 0.9rem;
  font-weight: 600;
}

.reason::first-letter {
  text-transform: uppercase;
}
</style>
