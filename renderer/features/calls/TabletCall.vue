<script setup lang="ts">
import { Hand } from '@lucide/vue'
import { computed } from 'vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { CALL_NEWS } from './news'

const room = useRoom()
const call = computed(() => room.tableCall)
</script>

<template>
  <div v-if="call" class="tablet-call row" :class="call.status">
    <KeyButton v-if="call.status === 'none'" @press="send('call.make', {})">
      <Hand :size="16" /> Call the referee
    </KeyButton>
    <template v-else>
      <p class="grow" role="status">{{ CALL_NEWS[call.status] }}</p>
      <KeyButton @press="send('call.take-back', { callId: call.id })">Take it back</KeyButton>
    </template>
  </div>
</template>

<style scoped>
.tablet-call {
  flex: none;
  border-radius: 0.55rem;
}

.waiting,
.coming {
  padding-inline-start: 0.7rem;
  background: var(--attention);
}

.coming {
  background: #5fd6a0;
}

p {
  color: var(--ink);
  font-weight: 700;
  line-height: 1.1;
}
</style>
