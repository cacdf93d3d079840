<script setup lang="ts">
import { computed, ref } from 'vue'
import { nameKey } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'
import TemplateList from './TemplateList.vue'

const emit = defineEmits<{ close: [] }>()
const room = useRoom()

const templateCalled = (name: string): { id: string; shipped: boolean } | undefined =>
  room.order.planning?.templates.find((each) => nameKey(each.name) === nameKey(name))

const name = ref(templateCalled(room.order.name)?.shipped ? '' : room.order.name)
const replaced = computed(() => templateCalled(name.value))

async function save(): Promise<void> {
  const fields = { name: name.value, templateId: replaced.value?.id }
  if ((await send('template.save', fields)) !== undefined) name.value = ''
}

async function empty(): Promise<void> {
  if ((await send('order.use', { templateId: null })) !== undefined) emit('close')
}
</script>

<template>
  <ModalDialog title="Templates" @close="emit('close')">
    <h3 class="eyebrow">Save this plan</h3>
    <div class="row">
      <input
        v-model="name"
        class="grow"
        aria-label="Template’s name"
        placeholder="A name for it"
        dir="auto"
        @keydown.enter.exact="save"
      />
      <KeyButton hotkey="Ctrl Enter" primary @press="save">
        {{ replaced && !replaced.shipped ? 'Replace it' : 'Save' }}
      </KeyButton>
    </div>
    <h3 class="eyebrow">Or start again from</h3>
    <p class="hint">This replaces the steps that you have now. Results are kept.</p>
    <TemplateList @used="emit('close')" />
    <KeyButton @press="empty">An empty list</KeyButton>
  </ModalDialog>
</template>
