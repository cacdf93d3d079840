<script setup lang="ts">
import { computed } from 'vue'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { linesOf, playersOn, type LiveSheet } from '@shared/score-sheets/live-sheet'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

const props = defineProps<{ sheet: LiveSheet }>()
defineEmits<{ edit: SheetEdit[]; done: [] }>()

const teams = computed(() => linesOf(props.sheet))
</script>

<template>
  <PhoneTask title="Who is in which team?">
    <div v-for="player in playersOn(sheet)" :key="player.key" class="line">
      <bdi><PlayerToken :name="player.name" inline />{{ player.name }}</bdi>
      <button
        v-for="({ key: team, members }, index) in teams"
        :key="team"
        type="button"
        :aria-label="`${player.name} in team ${index + 1}`"
        :aria-pressed="members.includes(player)"
        @click="$emit('edit', { type: 'player', key: player.key, team })"
      >
        {{ index + 1 }}
      </button>
    </div>
    <template #actions>
      <button type="button" class="primary" @click="$emit('done')">Done</button>
    </template>
  </PhoneTask>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 48px 48px;
  align-items: center;
  gap: 0.45rem;
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
