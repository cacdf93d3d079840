<script setup lang="ts">
import { X } from '@lucide/vue'
import { tokenHolder, type LiveLine } from '@shared/score-sheets/live-sheet'
import IconButton from '@renderer/ui/IconButton.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { whoIs } from './changes'
import HeatEntrant from './HeatEntrant.vue'
import { useSheet } from './in-hand'
import NameField from './NameField.vue'
import TeamMembers from './TeamMembers.vue'

/** Whose a line is, and what this device may change about that. */
const props = defineProps<{ line: LiveLine; row: number; inQuiz: boolean }>()
const { sheet, standing, edit, isStaff, lineUp, locked, removed } = useSheet()

function remove(type: 'player' | 'team', what: string): void {
  const { key } = props.line
  if (edit({ type, key, off: true })) removed.value = { what, putBack: [{ type, key, off: false }] }
}
</script>

<template>
  <HeatEntrant v-if="lineUp && locked" :line-up="lineUp" :line="line" />
  <b v-else-if="!isStaff && (locked || sheet.sides === 'ranked')" class="name">
    <PlayerToken :name="tokenHolder(line)" inline /><bdi>{{ whoIs(line) }}</bdi>
  </b>
  <div v-else-if="sheet.sides === 'ranked'" class="row">
    <IconButton :icon="X" :label="`Remove ${whoIs(line)}`" @click="remove('player', whoIs(line))" />
    <PlayerToken v-if="whoIs(line)" :name="whoIs(line)" />
    <NameField
      :name="whoIs(line)"
      :aria-label="`Player ${row + 1}`"
      placeholder="Who was this?"
      :data-missing="whoIs(line) === ''"
      @pick="edit({ type: 'player', key: line.key, name: $event })"
    />
  </div>
  <div v-else class="row">
    <IconButton
      v-if="standing.lines.length > 2"
      :icon="X"
      :label="`Remove team ${row + 1}`"
      @click="remove('team', line.name || 'the team')"
    />
    <TeamMembers :line="line" :row="row" :in-quiz="inQuiz" />
  </div>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
}

.row > :deep(.suggest) {
  flex: 1;
}
</style>
