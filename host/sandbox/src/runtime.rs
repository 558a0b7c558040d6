//! The Wasmtime engine, and code compiled on first use.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use async_trait::async_trait;
use davit_contract::compose::{Composition, Parent};
use davit_contract::manifest::Manifest;
use davit_engine::ports::{Guest, GuestError, Plugin};
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use wasmtime::component::{Component, HasSelf, Linker};
use wasmtime::{Config, Enabled, Engine, InstanceAllocationStrategy, PoolingAllocationConfig};

use crate::cache::Cache;
use crate::composite::{self, CompositePre};
use crate::instance::{Instance, MOST_MEMORY, State};
use crate::meter::EPOCH;
use crate::program::{Compiled, Linked, LoadError, Program};
use crate::wire::{self, PluginPre};
use crate::{Code, Package, embedded, memory};

/// A pass holds one at a time. From 128 memories on, Wasmtime splits its pool by core, and each part keeps
/// as many warm as it has ever needed.
const INSTANCES: u32 = 63;

/// Machine code, by its component's digest.
type Precompiled = fn(&str) -> Option<&'static [u8]>;

#[derive(Clone)]
pub struct Sandbox(Arc<Shared>);

struct Shared {
    linker: Linker<State>,
    cache: Option<Cache>,
    mapping: Code,
    precompiled: Precompiled,
    /// Where the code of unloaded plugins waits.
    scratch: PathBuf,
    slots: Arc<Semaphore>,
    /// By the code's digest. Weak, so that code is freed with the last plugin that uses it.
    programs: Mutex<HashMap<String, Weak<Program>>>,
}

impl Sandbox {
    /// `mapping` runs the plugins that name the host's component.
    pub fn new(cache_folder: Option<&Path>, mapping: Code) -> anyhow::Result<Self> {
        // SAFETY: there is no such code.
        unsafe { Self::with_precompiled(cache_folder, mapping, |_| None) }
    }

    /// # Safety
    ///
    /// `precompiled` must give only what `davit_compiler::precompile` made, since that is run unchecked.
    /// Each must begin on a page.
    pub unsafe fn with_precompiled(
        cache_folder: Option<&Path>,
        mapping: Code,
        precompiled: Precompiled,
    ) -> anyhow::Result<Self> {
        let engine = Engine::new(&config())?;
        let mut linker = Linker::new(&engine);
        wasmtime_wasi::p2::add_to_linker_async(&mut linker)?;
        wire::Plugin::add_to_linker::<_, HasSelf<_>>(&mut linker, |state| state)?;
        let weak = engine.weak();
        std::thread::Builder::new().name("epoch".into()).spawn(move || {
            while weak.upgrade().inspect(Engine::increment_epoch).is_some() {
                std::thread::sleep(EPOCH);
            }
        })?;
        let cache = cache_folder.map(Cache::open).transpose()?;
        Ok(Self(Arc::new(Shared {
            linker,
            cache,
            mapping,
            precompiled,
            scratch: cache_folder.map_or_else(std::env::temp_dir, Into::into),
            slots: Arc::new(Semaphore::new(INSTANCES as usize)),
            programs: Mutex::default(),
        })))
    }

    /// Nothing is compiled until the plugin is first used.
    pub fn load(&self, package: Package) -> Arc<WasmPlugin> {
        let code = if package.manifest.component.is_some() { self.0.mapping.clone() } else { package.code };
        let mut programs = self.0.programs.lock();
        programs.retain(|_, program| program.strong_count() > 0);
        let program = programs.get(&code.digest).and_then(Weak::upgrade);
        let program = program.unwrap_or_else(|| Arc::new(Program::new(code)));
        programs.insert(program.digest.clone(), Arc::downgrade(&program));
        Arc::new(WasmPlugin {
            sandbox: self.clone(),
            manifest: package.manifest,
            digest: package.digest,
            compiled: Some(program.compiled()).into(),
            program,
        })
    }

    async fn link(&self, program: &Arc<Program>) -> anyhow::Result<Linked> {
        let component = match (self.0.precompiled)(&program.digest) {
            // SAFETY: the caller of `with_precompiled` vouches for it.
            Some(code) => unsafe { embedded::load(self.0.linker.engine(), code) }?,
            None => {
                let (sandbox, program) = (self.clone(), program.clone());
                memory::compile(move || sandbox.compile(&program)).await?
            }
        };
        let prepared = self.0.linker.instantiate_pre(&component)?;
        match CompositePre::new(prepared.clone()) {
            Ok(composite) => Ok(Linked::Composite(composite)),
            Err(_) => Ok(Linked::Resource(PluginPre::new(prepared)?)),
        }
    }

    fn compile(&self, program: &Program) -> anyhow::Result<Component> {
        let (engine, cache) = (self.0.linker.engine(), self.0.cache.as_ref());
        if let Some(component) = cache.and_then(|cache| cache.load(engine, &program.digest)) {
            return Ok(component);
        }
        let component = Component::from_binary(engine, &program.bytes()?)?;
        if let Some(Err(error)) = cache.map(|cache| cache.store(&program.digest, &component)) {
            tracing::warn!(%error, "cannot keep compiled code in the cache folder");
        }
        Ok(component)
    }
}

fn config() -> Config {
    // A Python guest is some tens of core modules; the per-component figures leave room for that.
    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(INSTANCES)
        .total_stacks(INSTANCES)
        .total_core_instances(INSTANCES * 64)
        .max_core_instances_per_component(64)
        .total_memories(INSTANCES * 2)
        // Some toolchains, such as QuickJS's, add an empty one.
        .max_memories_per_component(2)
        .total_tables(INSTANCES * 4)
        .max_tables_per_component(4)
        .max_memory_size(MOST_MEMORY)
        // Resetting a slot's dirty pages in place halves the cost of a fresh instance. Each slot keeps as
        // many as it has ever had, so this leaves out what only the largest kinds need.
        .linear_memory_keep_resident(144 * 1024)
        .table_keep_resident(16 * 1024)
        .max_unused_warm_slots(4)
        .pagemap_scan(Enabled::Auto);
    let mut config = davit_compiler::config();
    config.allocation_strategy(InstanceAllocationStrategy::Pooling(pool));
    config.with_custom_code_memory(Some(Arc::new(embedded::Publisher)));
    config
}

pub struct WasmPlugin {
    sandbox: Sandbox,
    manifest: Arc<Manifest>,
    digest: String,
    program: Arc<Program>,
    /// `None` from an unloading until the next use.
    compiled: Mutex<Option<Arc<Compiled>>>,
}

impl WasmPlugin {
    /// Compiles the code, away from the async workers, and checks it against the contract.
    pub async fn prepare(&self) -> Result<(), LoadError> {
        self.linked().await.map(drop)
    }

    pub fn is_loaded(&self) -> bool {
        self.compiled.lock().is_some()
    }

    /// Gives its code's memory back, unless a loaded plugin shares the code. The next use loads it again.
    pub async fn unload(&self) {
        let (compiled, program) = (self.compiled.lock().take(), self.program.clone());
        let scratch = self.sandbox.0.scratch.clone();
        let unload = move || {
            drop(compiled);
            if let Err(error) = program.move_to_disk(&scratch) {
                tracing::warn!(folder = %scratch.display(), %error, "an unused plugin's file stays in memory");
            }
            memory::give_back();
        };
        drop(tokio::task::spawn_blocking(unload).await);
    }

    async fn take_slot(&self) -> Result<(Linked, OwnedSemaphorePermit), GuestError> {
        let linked =
            self.linked().await.map_err(|why| GuestError::Broken(format!("cannot be loaded: {why}")))?;
        let slot = self.sandbox.0.slots.clone().acquire_owned().await;
        Ok((linked, slot.map_err(|closed| GuestError::Broken(format!("cannot start: {closed}")))?))
    }

    async fn linked(&self) -> Result<Linked, LoadError> {
        let compiled = self.compiled.lock().get_or_insert_with(|| self.program.compiled()).clone();
        let link = || async {
            self.sandbox.link(&self.program).await.map_err(|error| LoadError(format!("{error:#}")))
        };
        compiled.linked.get_or_init(link).await.clone()
    }
}

#[async_trait]
impl Plugin for WasmPlugin {
    fn manifest(&self) -> &Arc<Manifest> {
        &self.manifest
    }

    fn digest(&self) -> &str {
        &self.digest
    }

    async fn instantiate(&self) -> Result<Box<dyn Guest>, GuestError> {
        match self.take_slot().await? {
            (Linked::Resource(linked), slot) => {
                Ok(Box::new(Instance::new(&linked, self.manifest.clone(), slot).await?))
            }
            _ => {
                Err(GuestError::Broken("composes other objects, and has no cloud resource of its own".into()))
            }
        }
    }

    async fn compose(&self, parent: &Parent) -> Result<Composition, GuestError> {
        match self.take_slot().await? {
            (Linked::Composite(linked), _slot) => composite::compose(&linked, parent).await,
            _ => Err(GuestError::Broken("lists children, and does not export compose".into())),
        }
    }
}
