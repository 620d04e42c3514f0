add_executable(game main.cpp)
target_link_libraries(game PRIVATE kickabout_app embind idbfs.js)
target_link_options(game PRIVATE
  -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=web -sEXPORT_ES6 -sEXPORTED_RUNTIME_METHODS=FS,IDBFS,callMain
  -sINITIAL_MEMORY=64MB -sINVOKE_RUN=0 -sMODULARIZE -sSTACK_SIZE=2MB
  # These are the options that the page passes to load(). Emscripten's default list differs between releases.
  # Unless noExitRuntime is listed too, the runtime stops when main() returns.
  -sINCOMING_MODULE_JS_API=canvas,noExitRuntime,printErr,wasmBinary)
