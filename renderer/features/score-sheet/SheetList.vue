<script setup lang="ts">
import { ref } from 'vue'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated, shortDate } from '@renderer/ui/wording'
import { roundsOn, useSheets, whoIsOn } from './open-sheets'

defineProps<{ views: OpenSheet[] }>()
const emit = defineEmits<{ resume: [sheetId: string] }>()
const room = useRoom()
const sheets = useSheets()
const discarding = ref<string | null>(null)

function described(view: OpenSheet): string {
  const [who, date] = [whoIsOn(view), view.sheet.date || view.evening]
  const parts = [
    `${isolated(view.sheet.game) || 'A game'}${who && ` with ${who}`}`,
    roundsOn(view),
    view.title && isolated(view.title),
    date !== room.evening?.date && shortDate(date),
  ]
  return parts.filter(Boolean).join(' · ')
}
</script>

<template>
  <ul class="stack" aria-label="Score sheets not saved yet">
    <li v-for="view in views" :key="view.id" class="row">
      <p class="grow"><span class="hint">Unfinished:</span> {{ described(view) }}</p>
      <template v-if="discarding === view.id">
        <KeyButton primary @press="sheets.discard(view.id)">Discard its scores</KeyButton>
        <KeyButton @press="discarding = null">Keep</KeyButton>
      </template>
      <template v-else>
        <KeyButton @press="emit('resume', view.id)">Carry on</KeyButton>
        <KeyButton @press="discarding = view.id">Discard</KeyButton>
      </template>
    </li>
  </ul>
</template>
