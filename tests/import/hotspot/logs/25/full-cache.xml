<?xml version='1.0' encoding='UTF-8'?>
<hotspot_log version='160 1' process='16540' time_ms='1799471733509'>
<vm_version>
<name>
OpenJDK 64-Bit Server VM
</name>
<release>
25.0.2-internal-adhoc.rattler.src
</release>
<info>
OpenJDK 64-Bit Server VM (25.0.2-internal-adhoc.rattler.src) for linux-amd64 JRE (25.0.2-internal-adhoc.rattler.src), built on 2026-08-28T13:48:55Z with gcc 15.3.0
</info>
</vm_version>
<vm_arguments>
<args>
-XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation -XX:LogFile=log.xml -Xcomp -XX:ReservedCodeCacheSize=2500k -XX:-UseCodeCacheFlushing </args>
<command>
Pathologies 1
</command>
<launcher>
SUN_STANDARD
</launcher>
</vm_arguments>
<tty>
<writer thread='16543'/>
<blob name='MethodHandlesAdapterBlob' total_size='4224'>
<sect index='1' capacity='4224' size='378' remaining='3846'/>
</blob>
<writer thread='16557'/>
<thread_logfile thread='16557' filename='/tmp/hs_c16557_pid16540.log'/>
<writer thread='16558'/>
<thread_logfile thread='16558' filename='/tmp/hs_c16558_pid16540.log'/>
<writer thread='16543'/>
<task_queued compile_id='100' method='java.lang.invoke.MemberName$Factory &lt;clinit&gt; ()V' bytes='27' count='0' iicount='0' level='3' blocking='1' stamp='0.173' comment='must_be_compiled'/>
<writer thread='16558'/>
<nmethod compile_id='100' compiler='c1' level='3' entry='0x00007f78899e8e00' size='1280' address='0x00007f78899e8d08' relocation_offset='-1368719960' insts_offset='248' stub_offset='1216' scopes_data_offset='-1368720032' scopes_pcs_offset='-1368720192' dependencies_offset='-1368720216' nul_chk_table_offset='-1368720208' metadata_offset='-1368719856' method='java.lang.invoke.MemberName$Factory &lt;clinit&gt; ()V' bytes='27' count='0' iicount='0' stamp='0.173'/>
<writer thread='16557'/>
<make_not_entrant thread='16557' reason='not used' compile_id='100' compiler='c1' level='3' stamp='0.174'/>
<writer thread='16543'/>
<task_queued compile_id='200' method='java.lang.String substring (II)Ljava/lang/String;' bytes='58' count='1' iicount='1' blocking='1' stamp='0.262' comment='tiered' hot_count='1'/>
<writer thread='16557'/>
<nmethod compile_id='200' compiler='c2' level='4' entry='0x00007f7889a0fe80' size='1024' address='0x00007f7889a0fd88' relocation_offset='-1435601880' insts_offset='248' stub_offset='968' scopes_data_offset='-1435602008' scopes_pcs_offset='-1435602120' dependencies_offset='-1435602232' handler_table_offset='-1435602192' nul_chk_table_offset='-1435602208' metadata_offset='-1435601800' method='java.lang.String substring (II)Ljava/lang/String;' bytes='58' count='1' iicount='1' stamp='0.264'/>
<writer thread='16543'/>
<task_queued compile_id='300' method='jdk.internal.module.ModuleBootstrap getAndRemoveProperty (Ljava/lang/String;)Ljava/lang/String;' bytes='11' count='2' iicount='2' decompiles='1' null_check_traps='1' blocking='1' stamp='0.362' comment='tiered' hot_count='2'/>
<writer thread='16557'/>
<nmethod compile_id='300' compiler='c2' level='4' entry='0x00007f7889a37f80' size='1200' address='0x00007f7889a37e88' relocation_offset='-1434159000' insts_offset='248' stub_offset='1160' scopes_data_offset='-1434159112' scopes_pcs_offset='-1434159240' dependencies_offset='-1434159288' handler_table_offset='-1434159264' metadata_offset='-1434158928' method='jdk.internal.module.ModuleBootstrap getAndRemoveProperty (Ljava/lang/String;)Ljava/lang/String;' bytes='11' count='2' iicount='2' decompiles='1' null_check_traps='1' stamp='0.364'/>
<writer thread='16543'/>
<task_queued compile_id='400' method='java.lang.ClassLoader registerAsParallelCapable (Ljava/lang/Class;)Z' bytes='51' count='2' iicount='2' decompiles='1' unloaded_traps='1' blocking='1' stamp='0.431' comment='tiered' hot_count='2'/>
<writer thread='16557'/>
<nmethod compile_id='400' compiler='c2' level='4' entry='0x00007f7889a62100' size='480' address='0x00007f7889a62008' relocation_offset='-1434308760' insts_offset='248' stub_offset='432' scopes_data_offset='-1434308808' scopes_pcs_offset='-1434308888' dependencies_offset='-1434308936' handler_table_offset='-1434308912' nul_chk_table_offset='-1434308928' oops_offset='472' metadata_offset='-1434308712' method='java.lang.ClassLoader registerAsParallelCapable (Ljava/lang/Class;)Z' bytes='51' count='2' iicount='2' decompiles='1' unloaded_traps='1' stamp='0.432'/>
<writer thread='16543'/>
<task_queued compile_id='500' method='java.lang.AbstractStringBuilder append (C)Ljava/lang/AbstractStringBuilder;' bytes='102' count='0' iicount='0' level='3' blocking='1' stamp='0.520' comment='must_be_compiled'/>
<writer thread='16558'/>
<nmethod compile_id='500' compiler='c1' level='3' entry='0x00007f7889a8b080' size='1400' address='0x00007f7889a8af88' relocation_offset='-1369139608' insts_offset='248' stub_offset='1304' scopes_data_offset='-1369139800' scopes_pcs_offset='-1369139976' dependencies_offset='-1369140008' nul_chk_table_offset='-1369140000' metadata_offset='-1369139480' method='java.lang.AbstractStringBuilder append (C)Ljava/lang/AbstractStringBuilder;' bytes='102' count='0' iicount='0' stamp='0.520'/>
<writer thread='16557'/>
<make_not_entrant thread='16557' reason='not used' compile_id='500' compiler='c1' level='3' stamp='0.522'/>
<writer thread='16543'/>
<dependency_failed type='leaf_type' ctxk='java/net/URLStreamHandler' witness='sun/net/www/protocol/file/Handler' stamp='0.562'/>
<dependency_failed type='leaf_type' ctxk='java/net/URLStreamHandler' witness='sun/net/www/protocol/file/Handler' stamp='0.562'/>
<dependency_failed type='leaf_type' ctxk='java/net/URLStreamHandler' witness='sun/net/www/protocol/file/Handler' stamp='0.562'/>
<dependency_failed type='leaf_type' ctxk='java/net/URLStreamHandler' witness='sun/net/www/protocol/file/Handler' stamp='0.562'/>
<writer thread='16543'/>
<dependency_failed type='abstract_with_unique_concrete_subtype' ctxk='java/net/URLStreamHandler' x='sun/net/www/protocol/file/Handler' witness='sun/net/www/protocol/jar/Handler' stamp='0.595'/>
<writer thread='16543'/>
<task_queued compile_id='600' method='jdk.internal.vm.Continuation$Pinned &lt;clinit&gt; ()V' bytes='59' count='1' iicount='1' blocking='1' stamp='0.633' comment='tiered' hot_count='1'/>
<writer thread='16557'/>
<nmethod compile_id='600' compiler='c2' level='4' entry='0x00007f7889ac6580' size='2688' address='0x00007f7889ac6488' relocation_offset='-1435893464' insts_offset='248' stub_offset='2632' scopes_data_offset='-1435893520' scopes_pcs_offset='-1435893648' dependencies_offset='-1435893784' handler_table_offset='-1435893768' oops_offset='2656' metadata_offset='-1435893336' method='jdk.internal.vm.Continuation$Pinned &lt;clinit&gt; ()V' bytes='59' count='1' iicount='1' stamp='0.635'/>
<writer thread='16543'/>
<dependency_failed type='leaf_type' ctxk='jdk/internal/loader/URLClassPath$Loader' witness='jdk/internal/loader/URLClassPath$FileLoader' stamp='0.780'/>
<writer thread='16558'/>
<code_cache_full total_blobs='981' nmethods='682' adapters='204' free_code_cache='48768' stamp='0.850'/>
CodeCache: size=2500Kb used=2452Kb max_used=2479Kb free=47Kb
 bounds [0x00007f788988f000, 0x00007f7889b00000, 0x00007f7889b00000]
 total_blobs=981, nmethods=682, adapters=204, full_count=1
Compilation: disabled (not enough contiguous free space left), stopped_count=0, restarted_count=0
<writer thread='16543'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/lang/Thread' x='java.lang.Thread setContextClassLoader (Ljava/lang/ClassLoader;)V' x2='java/lang/Thread' x3='java.lang.Thread setContextClassLoader (Ljava/lang/ClassLoader;)V' witness='jdk/internal/misc/InnocuousThread' stamp='0.852'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/lang/Thread' x='java.lang.Thread setContextClassLoader (Ljava/lang/ClassLoader;)V' x2='java/lang/Thread' x3='java.lang.Thread setContextClassLoader (Ljava/lang/ClassLoader;)V' witness='jdk/internal/misc/InnocuousThread' stamp='0.852'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/concurrent/ConcurrentHashMap$Node' x='java.util.concurrent.ConcurrentHashMap$Node find (ILjava/lang/Object;)Ljava/util/concurrent/ConcurrentHashMap$Node;' x2='java/util/concurrent/ConcurrentHashMap$Node' x3='java.util.concurrent.ConcurrentHashMap$Node find (ILjava/lang/Object;)Ljava/util/concurrent/ConcurrentHashMap$Node;' witness='java/util/concurrent/ConcurrentHashMap$ReservationNode' stamp='0.856'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/concurrent/ConcurrentHashMap$Node' x='java.util.concurrent.ConcurrentHashMap$Node find (ILjava/lang/Object;)Ljava/util/concurrent/ConcurrentHashMap$Node;' x2='java/util/concurrent/ConcurrentHashMap$Node' x3='java.util.concurrent.ConcurrentHashMap$Node find (ILjava/lang/Object;)Ljava/util/concurrent/ConcurrentHashMap$Node;' witness='java/util/concurrent/ConcurrentHashMap$ReservationNode' stamp='0.856'/>
<writer thread='16551'/>
<destroy_vm stamp='0.866'/>
<tty_done stamp='0.866'/>
</tty>
<compilation_log thread='16558'>
<start_compile_thread name='C1 CompilerThread0' thread='16558' process='16540' stamp='0.037'/>
<task compile_id='100' method='java.lang.invoke.MemberName$Factory &lt;clinit&gt; ()V' bytes='27' count='0' iicount='0' level='3' blocking='1' stamp='0.173'>
<type id='1212' name='void'/>
<klass id='1386' name='java.lang.invoke.MemberName$Factory' flags='8'/>
<method id='1387' holder='1386' name='&lt;clinit&gt;' return='1212' flags='8' bytes='27' iicount='1'/>
<parse method='1387'  stamp='0.173'>
<bc code='182' bci='2'/>
<type id='1204' name='boolean'/>
<klass id='1219' name='java.lang.Class' flags='17'/>
<method id='1390' holder='1219' name='desiredAssertionStatus' return='1204' flags='1' bytes='54' compile_id='4' compiler='c2' level='4' iicount='22'/>
<call method='1390' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='183' bci='20'/>
<method id='1393' holder='1386' name='&lt;init&gt;' return='1212' flags='2' bytes='5' iicount='1'/>
<call method='1393' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1393'>
<bc code='183' bci='1'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1395' holder='1217' name='&lt;init&gt;' return='1212' flags='1' bytes='1' iicount='262'/>
<call method='1395' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1395'>
</parse>
</parse>
</parse>
<code_cache total_blobs='374' nmethods='100' adapters='180' free_code_cache='1137280'/>
<task_done success='1' nmsize='1032' count='0' inlined_bytes='6' stamp='0.173'/>
</task>
<task compile_id='500' method='java.lang.AbstractStringBuilder append (C)Ljava/lang/AbstractStringBuilder;' bytes='102' count='0' iicount='0' level='3' blocking='1' stamp='0.520'>
<klass id='1294' name='java.lang.AbstractStringBuilder' flags='1024'/>
<type id='1205' name='char'/>
<method id='1386' holder='1294' name='append' return='1294' arguments='1205' flags='1' bytes='102' iicount='1'/>
<parse method='1386'  stamp='0.520'>
<bc code='184' bci='18'/>
<type id='1208' name='byte'/>
<klass id='1388' name='java.lang.StringLatin1' flags='16'/>
<method id='1389' holder='1388' name='coderFromChar' return='1208' arguments='1205' flags='9' bytes='10' iicount='1'/>
<call method='1389' instr='invokestatic'/>
<inline_success reason='inline'/>
<parse method='1389'>
</parse>
<bc code='184' bci='33'/>
<type id='1204' name='boolean'/>
<klass id='1374' name='[B' flags='1041'/>
<type id='1210' name='int'/>
<method id='1391' holder='1294' name='needsNewBuffer' return='1204' arguments='1374 1208 1210 1208' flags='10' bytes='33' compile_id='244' compiler='c2' level='4' iicount='1'/>
<call method='1391' instr='invokestatic'/>
<inline_fail reason='callee uses too much stack'/>
<bc code='184' bci='49'/>
<method id='1393' holder='1294' name='ensureCapacityNewCoder' return='1374' arguments='1374 1208 1210 1210 1208' flags='10' bytes='125' compile_id='246' compiler='c2' level='4' iicount='1'/>
<call method='1393' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='67'/>
<method id='1395' holder='1294' name='isLatin1' return='1204' arguments='1208' flags='10' bytes='16' compile_id='298' compiler='c2' level='4' iicount='3'/>
<call method='1395' instr='invokestatic'/>
<inline_success reason='inline'/>
<parse method='1395'>
</parse>
<bc code='184' bci='92'/>
<type id='1212' name='void'/>
<klass id='1398' name='java.lang.StringUTF16' unloaded='1'/>
<method id='1399' holder='1398' name='putChar' return='1212' arguments='1374 1210 1210' unloaded='1'/>
<call method='1399' instr='invokestatic'/>
<inline_fail reason='not inlineable'/>
</parse>
<code_cache total_blobs='790' nmethods='500' adapters='195' free_code_cache='478080'/>
<task_done success='1' nmsize='1152' count='0' inlined_bytes='26' stamp='0.520'/>
</task>
</compilation_log>
<compilation_log thread='16557'>
<start_compile_thread name='C2 CompilerThread0' thread='16557' process='16540' stamp='0.034'/>
<task compile_id='200' method='java.lang.String substring (II)Ljava/lang/String;' bytes='58' count='1' iicount='1' blocking='1' stamp='0.262'>
<klass id='1218' name='java.lang.String' flags='17'/>
<type id='1210' name='int'/>
<method id='1386' holder='1218' name='substring' return='1218' arguments='1210 1210' flags='1' bytes='58' compile_id='199' compiler='c1' level='3' iicount='1'/>
<klass id='1391' name='java.lang.StringUTF16' unloaded='1'/>
<uncommon_trap method='1386' bci='54' reason='unloaded' action='reinterpret' index='42' debug_id='0' klass='1391'/>
<parse method='1386' uses='1.000000' stamp='0.262'>
<bc code='182' bci='1'/>
<method id='1388' holder='1218' name='length' return='1210' flags='1' bytes='11' iicount='35'/>
<call method='1388' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='1' exact='0' klass='1218'/>
<parse method='1388' uses='-1.000000' stamp='0.262'>
<bc code='190' bci='4'/>
<bc code='182' bci='6'/>
<type id='1208' name='byte'/>
<method id='1395' holder='1218' name='coder' return='1208' flags='0' bytes='15' iicount='75'/>
<call method='1395' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='6' exact='0' klass='1218'/>
<parse method='1395' uses='-1.000000' stamp='0.262'>
</parse>
</parse>
<bc code='184' bci='8'/>
<type id='1212' name='void'/>
<method id='1389' holder='1218' name='checkBoundsBeginEnd' return='1212' arguments='1210 1210 1210' flags='8' bytes='11' iicount='1'/>
<call method='1389' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='-1.000000' stamp='0.262'>
<bc code='184' bci='6'/>
<klass id='1399' name='java.util.function.BiFunction' flags='1537'/>
<klass id='1400' name='jdk.internal.util.Preconditions' flags='1'/>
<method id='1401' holder='1400' name='checkFromToIndex' return='1210' arguments='1210 1210 1210 1399' flags='9' bytes='24' iicount='1'/>
<call method='1401' count='-1' prof_factor='1.000000' inline='1'/>
<inline_fail reason='failed initial checks'/>
<direct_call bci='6'/>
</parse>
<bc code='182' bci='28'/>
<type id='1204' name='boolean'/>
<method id='1390' holder='1218' name='isLatin1' return='1204' flags='0' bytes='19' iicount='29'/>
<call method='1390' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='28' exact='0' klass='1218'/>
<parse method='1390' uses='-1.000000' stamp='0.262'>
</parse>
<bc code='184' bci='41'/>
<klass id='1374' name='[B' flags='1041'/>
<klass id='1393' name='java.lang.StringLatin1' flags='16'/>
<method id='1394' holder='1393' name='newString' return='1218' arguments='1374 1210 1210' flags='9' bytes='24' iicount='1'/>
<call method='1394' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1394' uses='-1.000000' stamp='0.262'>
<bc code='184' bci='16'/>
<klass id='1407' name='java.util.Arrays' flags='17'/>
<method id='1408' holder='1407' name='copyOfRange' return='1374' arguments='1374 1210 1210' flags='9' bytes='82' iicount='1'/>
<call method='1408' count='-1' prof_factor='1.000000' inline='1'/>
<inline_fail reason='failed initial checks'/>
<direct_call bci='16'/>
<bc code='183' bci='20'/>
<method id='1409' holder='1218' name='&lt;init&gt;' return='1212' arguments='1374 1208' flags='0' bytes='15' iicount='8'/>
<call method='1409' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1409' uses='-1.000000' stamp='0.262'>
<bc code='183' bci='1'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1412' holder='1217' name='&lt;init&gt;' return='1212' flags='1' bytes='1' iicount='274'/>
<call method='1412' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1412' uses='-1.000000' stamp='0.262'>
</parse>
</parse>
</parse>
<bc code='184' bci='54'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='479' nmethods='200' adapters='183' free_code_cache='960640'/>
<task_done success='1' nmsize='776' count='1' inlined_bytes='96' stamp='0.264'/>
</task>
<task compile_id='300' method='jdk.internal.module.ModuleBootstrap getAndRemoveProperty (Ljava/lang/String;)Ljava/lang/String;' bytes='11' count='2' iicount='2' decompiles='1' null_check_traps='1' blocking='1' stamp='0.362'>
<klass id='1218' name='java.lang.String' flags='17'/>
<klass id='1386' name='jdk.internal.module.ModuleBootstrap' flags='17'/>
<method id='1387' holder='1386' name='getAndRemoveProperty' return='1218' arguments='1218' flags='10' bytes='11' compile_id='299' compiler='c1' level='3' iicount='2'/>
<parse method='1387' uses='2.000000' stamp='0.362'>
<observe trap='null_check' count='1' total='1'/>
<bc code='184' bci='0'/>
<klass id='1258' name='java.util.Properties' flags='1'/>
<klass id='1223' name='java.lang.System' flags='17'/>
<method id='1389' holder='1223' name='getProperties' return='1258' flags='9' bytes='4' iicount='4'/>
<call method='1389' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='-1.000000' stamp='0.362'>
</parse>
<bc code='182' bci='4'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1390' holder='1258' name='remove' return='1217' arguments='1217' flags='33' bytes='9' iicount='1'/>
<call method='1390' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='4' exact='0' klass='1258'/>
<parse method='1390' uses='-1.000000' stamp='0.362'>
<bc code='182' bci='5'/>
<klass id='1311' name='java.util.concurrent.ConcurrentHashMap' flags='1'/>
<method id='1393' holder='1311' name='remove' return='1217' arguments='1217' flags='1' bytes='8' iicount='1'/>
<call method='1393' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='5' exact='0' klass='1311'/>
<parse method='1393' uses='-1.000000' stamp='0.362'>
<bc code='182' bci='4'/>
<method id='1395' holder='1311' name='replaceNode' return='1217' arguments='1217 1217 1217' flags='16' bytes='437' compile_id='274' compiler='c2' level='4' iicount='1'/>
<call method='1395' count='-1' prof_factor='1.000000' inline='1'/>
<klass id='1405' name='java.lang.IllegalStateException' unloaded='1'/>
<uncommon_trap method='1395' bci='383' reason='unloaded' action='reinterpret' index='201' debug_id='0' klass='1405'/>
<klass id='1403' name='java.util.concurrent.ConcurrentHashMap$TreeBin' unloaded='1'/>
<uncommon_trap method='1395' bci='275' reason='unloaded' action='reinterpret' index='193' debug_id='0' klass='1403'/>
<inline_fail reason='already compiled into a medium method'/>
<predicted_call bci='4' exact='0' klass='1311'/>
<direct_call bci='4'/>
</parse>
</parse>
<bc code='192' bci='7'/>
<observe trap='null_check' count='1'/>
</parse>
<regalloc attempts='2' success='1'/>
<code_cache total_blobs='584' nmethods='300' adapters='188' free_code_cache='805504'/>
<task_done success='1' nmsize='952' count='2' inlined_bytes='21' stamp='0.364'/>
</task>
<task compile_id='400' method='java.lang.ClassLoader registerAsParallelCapable (Ljava/lang/Class;)Z' bytes='51' count='2' iicount='2' decompiles='1' unloaded_traps='1' blocking='1' stamp='0.431'>
<type id='1204' name='boolean'/>
<klass id='1219' name='java.lang.Class' flags='17'/>
<klass id='1221' name='java.lang.ClassLoader' flags='1025'/>
<method id='1386' holder='1221' name='registerAsParallelCapable' return='1204' arguments='1219' flags='10' bytes='51' compile_id='399' compiler='c1' level='3' iicount='2'/>
<klass id='1243' name='java.lang.IllegalCallerException' flags='1'/>
<uncommon_trap method='1386' bci='13' reason='unloaded' action='reinterpret' index='456' debug_id='0' klass='1243'/>
<parse method='1386' uses='2.000000' stamp='0.431'>
<observe trap='unloaded' count='1' total='1'/>
<bc code='182' bci='7'/>
<method id='1389' holder='1219' name='isAssignableFrom' return='1204' arguments='1219' flags='257' bytes='0' compile_id='344' compile_kind='c2n' compiler='' level='0' iicount='1'/>
<call method='1389' count='-1' prof_factor='1.000000' inline='1'/>
<intrinsic id='_isAssignableFrom' nodes='29'/>
<bc code='182' bci='44'/>
<method id='1390' holder='1219' name='asSubclass' return='1219' arguments='1219' flags='1' bytes='22' iicount='1'/>
<call method='1390' count='-1' prof_factor='1.000000' inline='1'/>
<klass id='1235' name='java.lang.ClassCastException' flags='1'/>
<uncommon_trap method='1390' bci='10' reason='unloaded' action='reinterpret' index='986' debug_id='0' klass='1235'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='44' exact='0' klass='1219'/>
<parse method='1390' uses='-1.000000' stamp='0.431'>
<bc code='182' bci='2'/>
<call method='1389' count='-1' prof_factor='1.000000' inline='1'/>
<intrinsic id='_isAssignableFrom' nodes='24'/>
<bc code='187' bci='10'/>
</parse>
<bc code='184' bci='47'/>
<klass id='1391' name='java.lang.ClassLoader$ParallelLoaders' flags='10'/>
<method id='1392' holder='1391' name='register' return='1204' arguments='1219' flags='8' bytes='44' compile_id='374' compiler='c2' level='4' iicount='1'/>
<call method='1392' count='-1' prof_factor='1.000000' inline='1'/>
<inline_fail reason='already compiled into a medium method'/>
<direct_call bci='47'/>
<bc code='187' bci='13'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='689' nmethods='400' adapters='193' free_code_cache='637184'/>
<task_done success='1' nmsize='224' count='2' inlined_bytes='22' stamp='0.432'/>
</task>
<task compile_id='600' method='jdk.internal.vm.Continuation$Pinned &lt;clinit&gt; ()V' bytes='59' count='1' iicount='1' blocking='1' stamp='0.633'>
<type id='1212' name='void'/>
<klass id='1386' name='jdk.internal.vm.Continuation$Pinned' flags='16409'/>
<method id='1387' holder='1386' name='&lt;clinit&gt;' return='1212' flags='8' bytes='59' compile_id='599' compiler='c1' level='3' iicount='1'/>
<parse method='1387' uses='1.000000' stamp='0.633'>
<bc code='183' bci='7'/>
<klass id='1218' name='java.lang.String' flags='17'/>
<type id='1210' name='int'/>
<method id='1390' holder='1386' name='&lt;init&gt;' return='1212' arguments='1218 1210' flags='2' bytes='7' iicount='1'/>
<call method='1390' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1390' uses='-1.000000' stamp='0.633'>
<bc code='183' bci='3'/>
<klass id='1303' name='java.lang.Enum' flags='1025'/>
<method id='1396' holder='1303' name='&lt;init&gt;' return='1212' arguments='1218 1210' flags='4' bytes='15' iicount='37'/>
<call method='1396' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1396' uses='-1.000000' stamp='0.633'>
<bc code='183' bci='1'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1398' holder='1217' name='&lt;init&gt;' return='1212' flags='1' bytes='1' iicount='327'/>
<call method='1398' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1398' uses='-1.000000' stamp='0.633'>
</parse>
</parse>
</parse>
<bc code='183' bci='20'/>
<call method='1390' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1390' uses='-1.000000' stamp='0.633'>
<bc code='183' bci='3'/>
<call method='1396' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1396' uses='-1.000000' stamp='0.633'>
<bc code='183' bci='1'/>
<call method='1398' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1398' uses='-1.000000' stamp='0.633'>
</parse>
</parse>
</parse>
<bc code='183' bci='33'/>
<call method='1390' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1390' uses='-1.000000' stamp='0.633'>
<bc code='183' bci='3'/>
<call method='1396' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1396' uses='-1.000000' stamp='0.633'>
<bc code='183' bci='1'/>
<call method='1398' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1398' uses='-1.000000' stamp='0.633'>
</parse>
</parse>
</parse>
<bc code='183' bci='46'/>
<call method='1390' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1390' uses='-1.000000' stamp='0.633'>
<bc code='183' bci='3'/>
<call method='1396' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1396' uses='-1.000000' stamp='0.633'>
<bc code='183' bci='1'/>
<call method='1398' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1398' uses='-1.000000' stamp='0.633'>
</parse>
</parse>
</parse>
<bc code='184' bci='52'/>
<klass id='1394' name='[Ljdk.internal.vm.Continuation$Pinned;' flags='1041'/>
<method id='1395' holder='1386' name='$values' return='1394' flags='4106' bytes='29' iicount='1'/>
<call method='1395' count='-1' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1395' uses='-1.000000' stamp='0.633'>
<bc code='83' bci='9'/>
<observe that='!need_range_check'/>
<bc code='83' bci='15'/>
<observe that='!need_range_check'/>
<bc code='83' bci='21'/>
<observe that='!need_range_check'/>
<bc code='83' bci='27'/>
<observe that='!need_range_check'/>
</parse>
</parse>
<comment that='1/0 subword/long to 1/0 int/long'/>
<comment that='1/0 subword/long to 1/0 int/long'/>
<comment that='1/0 subword/long to 1/0 int/long'/>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='897' nmethods='600' adapters='200' free_code_cache='246528'/>
<task_done success='1' nmsize='2408' count='1' inlined_bytes='121' stamp='0.635'/>
</task>
</compilation_log>
<hotspot_log_done stamp='0.873'/>
</hotspot_log>
