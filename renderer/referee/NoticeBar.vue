<script setup lang="ts">
import { X } from '@lucide/vue'
import IconButton from '../ui/IconButton.vue'
import { useNavigation } from '@renderer/table/navigation'
import { useNotices } from '@renderer/link/notices'

/** At the table only the panel's own notice shows, which leaves the dealer view clear. */
defineProps<{ inPanel?: boolean }>()
const navigation = useNavigation()
const notices = useNotices()
</script>

<template>
  <div
    v-if="notices.text && inPanel === navigation.atTable"
    class="notice row"
    :class="inPanel ? 'in-panel' : { lasting: notices.lasting }"
    role="alert"
  >
    <p class="grow">{{ notices.text }}</p>
    <IconButton :icon="X" label="Dismiss" class="dismiss" @click="notices.clear" />
  </div>
</template>

<style scoped>
.notice {
  position: fixed;
  top: 0.5rem;
  left: 37%;
  z-index: 10;
  width: max-content;
  max-width: min(44rem, 62vw);
  padding: 0.3rem 0.4rem 0.3rem 1rem;
  border-radius: 0.7rem;
  background: #b3261e;
  box-shadow: 0 0.3rem 1.2rem rgb(0 0 0 / 40%);
  color: white;
  font-size: 1.1rem;
  font-weight: 600;
  overflow-wrap: anywhere;
  translate: -50%;
  /* An open dialog takes the pointer from the rest of the page. */
  pointer-events: auto;
}

.lasting {
  position: relative;
  top: 0;
  order: -1;
  margin-top: 0.5rem;
}

/* One that stays gets a row of its own, or it would hide the way to the other pages. */
@media screen {
  :global(#app:has(> .notice.lasting)) {
    display: flex;
    flex-direction: column;
  }
}

.in-panel {
  position: absolute;
  inset: -0.45rem 0 auto -0.5rem;
  gap: 0;
  width: auto;
  max-width: none;
  min-height: 3rem;
  padding: 0.1rem 0 0.1rem 0.6rem;
  font-size: 0.92rem;
  line-height: 1.1;
  translate: none;
  /* A long one may hang over the first ruling, which must still take its click. */
  pointer-events: none;
}

.notice .dismiss {
  background: none;
  pointer-events: auto;
}
</style>
