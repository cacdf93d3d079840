<script setup lang="ts">
import { ref } from 'vue'
import { usePhone } from '@renderer/link/phone/phone'

/** Giving up the turn, beside the slot's button. It asks again, where a double tap says no. */
defineProps<{ cardsLeft: number }>()
defineEmits<{ pass: [] }>()

const phone = usePhone()
const asking = ref(false)
</script>

<template>
  <div class="pair">
    <button v-if="asking" type="button" @click="asking = false">Keep playing</button>
    <slot v-else name="instead">
      <button type="button" @click="asking = true">
        {{ cardsLeft > 0 ? 'Draw instead' : 'Pass' }}
      </button>
    </slot>
    <button
      v-if="asking"
      type="button"
      class="primary"
      :disabled="phone.busy"
      @click="$emit('pass')"
    >
      End my turn
    </button>
    <slot v-else />
  </div>
</template>

<style scoped>
.pair > :deep(button) {
  min-height: 52px;
  padding: 0.2rem 0.4rem;
  font-size: 1rem;
}
</style>
