<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useNavigation } from '@renderer/table/navigation'
import { LET_IN_KEY, useGuests } from './guests'

/** At the table it lies over the panel's title, so that no ruling moves under the pointer. */
const props = defineProps<{ inPanel?: boolean }>()
const room = useRoom()
const guests = useGuests()
const navigation = useNavigation()

const listInView = computed(() =>
  navigation.atTable ? room.screen.cover?.kind === 'joining' : navigation.section === 'devices',
)
const phone = computed(() => {
  if (listInView.value || props.inPanel !== navigation.atTable) return undefined
  return guests.next ?? guests.waiting[0]
})
const others = computed(() =>
  guests.waiting.length > 1 ? ` (${guests.waiting.length} waiting)` : '',
)
</script>

<template>
  <div v-if="phone" class="knock row" :class="{ 'in-panel': inPanel }" role="status">
    <KeyButton
      class="grow"
      :hotkey="LET_IN_KEY"
      :detail="phone.replaces ? 'Has a phone already: check' : `Let their phone in${others}`"
      @press="phone.replaces ? navigation.open('settings', 'devices') : guests.admit(phone)"
    >
      <bdi>{{ phone.name }}</bdi>
    </KeyButton>
    <IconButton :icon="X" :label="`Turn ${phone.name} away`" @click="guests.remove(phone)" />
  </div>
</template>

<style scoped>
.knock {
  position: fixed;
  right: 0.7rem;
  bottom: 0.7rem;
  z-index: 6;
  gap: 0;
  width: min(19rem, 100vw - 1.4rem);
  border-radius: 0.55rem;
  outline: 2px solid var(--accent);
  background: var(--raised);
  /* An open dialog takes the pointer from the rest of the page. */
  pointer-events: auto;
}

.knock .grow {
  flex: 1;
}

bdi {
  font-weight: 700;
}

.in-panel {
  position: absolute;
  inset: 0;
  z-index: 2;
  width: auto;
  line-height: 1.1;
}

.in-panel .grow {
  padding-block: 0;
}
</style>
