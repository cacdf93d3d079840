<script setup lang="ts">
import { X } from '@lucide/vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useTonight } from '../tonight'
import { playersOf, sittingTitle } from './wording'

const room = useRoom()
const tonight = useTonight()
</script>

<template>
  <section v-if="room.tables.awaited.length > 0" class="row" aria-label="Results to come">
    <h2 class="hint">Results to come</h2>
    <div v-for="sitting in room.tables.awaited" :key="sitting.id" class="awaited row">
      <KeyButton :detail="playersOf(sitting)" @press="tonight.enterResult(sitting)">
        {{ sittingTitle(sitting, room.tableNames) }}
      </KeyButton>
      <IconButton
        :icon="X"
        :label="`Expect no result from ${sittingTitle(sitting, room.tableNames)}`"
        @click="send('sitting.end', { sittingId: sitting.id, noResult: true })"
      />
    </div>
  </section>
</template>

<style scoped>
section {
  flex-wrap: wrap;
}

.awaited {
  gap: 0;
  border-radius: 0.55rem;
  background: var(--raised);
}

.awaited > :first-child {
  max-width: 12rem;
  padding-right: 0;
}
</style>
