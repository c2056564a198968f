<?xml version='1.0' encoding='UTF-8'?>
<hotspot_log version='160 1' process='14911' time_ms='1799471711102'>
<vm_version>
<name>
OpenJDK 64-Bit Server VM
</name>
<release>
17.0.18-internal+0-adhoc.rattler.src
</release>
<info>
OpenJDK 64-Bit Server VM (17.0.18-internal+0-adhoc.rattler.src) for linux-amd64 JRE (17.0.18-internal+0-adhoc.rattler.src), built on Aug 28 2026 13:49:19 by &quot;rattler&quot; with gcc 15.3.0
</info>
</vm_version>
<vm_arguments>
<args>
-XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation -XX:LogFile=log.xml -XX:+DebugNonSafepoints -XX:FlightRecorderOptions=repository=repository -XX:StartFlightRecording=filename=log.jfr,settings=none,+jdk.ExecutionSample#period=5ms,+jdk.Compilation#enabled=true,+jdk.CompilationFailure#enabled=true,+jdk.CompilerInlining#enabled=true,+jdk.CompilerPhase#enabled=true,+jdk.Deoptimization#enabled=true,+jdk.ExecutionSample#enabled=true,+jdk.JVMInformation#enabled=true </args>
<command>
Pathologies
</command>
<launcher>
SUN_STANDARD
</launcher>
</vm_arguments>
<tty>
<writer thread='14912'/>
<blob name='MethodHandlesAdapterBlob' size='4224'>
<sect index='1' size='4224' free='3842'/>
</blob>
<writer thread='14933'/>
<thread_logfile thread='14933' filename='/tmp/hs_c14933_pid14911.log'/>
<writer thread='14935'/>
<thread_logfile thread='14935' filename='/tmp/hs_c14935_pid14911.log'/>
<writer thread='14912'/>
<dependency_failed type='leaf_type' ctxk='java/util/HashMap' witness='java/util/LinkedHashMap' stamp='0.196'/>
<writer thread='14912'/>
<task_queued compile_id='100' method='java.lang.module.ModuleDescriptor exports ()Ljava/util/Set;' bytes='5' count='128' iicount='128' level='1' stamp='0.208' comment='tiered' hot_count='128'/>
<writer thread='14935'/>
<nmethod compile_id='100' compiler='c1' level='1' entry='0x00007f1f98ed0220' size='704' address='0x00007f1f98ed0090' relocation_offset='352' insts_offset='400' stub_offset='560' scopes_data_offset='616' scopes_pcs_offset='632' dependencies_offset='696' metadata_offset='608' method='java.lang.module.ModuleDescriptor exports ()Ljava/util/Set;' bytes='5' count='131' iicount='131' stamp='0.208'/>
<writer thread='14912'/>
<task_queued compile_id='200' method='java.util.concurrent.ConcurrentHashMap$KeyIterator next ()Ljava/lang/Object;' bytes='34' count='512' iicount='512' level='3' stamp='0.308' comment='tiered' hot_count='512'/>
<writer thread='14935'/>
<nmethod compile_id='200' compiler='c1' level='3' entry='0x00007f1f9144a660' size='1456' address='0x00007f1f9144a490' relocation_offset='352' insts_offset='464' stub_offset='976' scopes_data_offset='1064' scopes_pcs_offset='1176' dependencies_offset='1432' nul_chk_table_offset='1440' metadata_offset='1056' method='java.util.concurrent.ConcurrentHashMap$KeyIterator next ()Ljava/lang/Object;' bytes='34' count='604' iicount='604' stamp='0.308'/>
<writer thread='14912'/>
<nmethod compile_id='300' compile_kind='c2n' compiler='' level='0' entry='0x00007f1f98ee1720' size='888' address='0x00007f1f98ee1590' relocation_offset='352' consts_offset='888' insts_offset='400' method='jdk.internal.misc.Unsafe getShort (Ljava/lang/Object;J)S' bytes='0' count='128' iicount='128' stamp='0.417'/>
<writer thread='14912'/>
<task_queued compile_id='400' method='java.lang.Long compare (JJ)I' bytes='22' count='512' iicount='512' level='3' stamp='0.573' comment='tiered' hot_count='512'/>
<writer thread='14935'/>
<nmethod compile_id='400' compiler='c1' level='3' entry='0x00007f1f9149dec0' size='1144' address='0x00007f1f9149dd10' relocation_offset='352' insts_offset='432' stub_offset='880' scopes_data_offset='936' scopes_pcs_offset='992' dependencies_offset='1136' metadata_offset='928' method='java.lang.Long compare (JJ)I' bytes='22' count='1379' iicount='1379' stamp='0.577'/>
<writer thread='14912'/>
<task_queued compile_id='500' method='jdk.internal.reflect.ByteVectorImpl getLength ()I' bytes='7' count='384' iicount='384' level='3' stamp='0.695' comment='tiered' hot_count='384'/>
<writer thread='14935'/>
<nmethod compile_id='500' compiler='c1' level='3' entry='0x00007f1f914c73a0' size='792' address='0x00007f1f914c7210' relocation_offset='352' insts_offset='400' stub_offset='624' scopes_data_offset='680' scopes_pcs_offset='704' dependencies_offset='784' metadata_offset='672' method='jdk.internal.reflect.ByteVectorImpl getLength ()I' bytes='7' count='490' iicount='490' stamp='0.702'/>
<writer thread='14912'/>
<task_queued compile_id='600' method='jdk.internal.org.objectweb.asm.Handler getExceptionTableSize (Ljdk/internal/org/objectweb/asm/Handler;)I' bytes='10' count='512' iicount='512' level='3' stamp='0.807' comment='tiered' hot_count='512'/>
<writer thread='14935'/>
<nmethod compile_id='600' compiler='c1' level='3' entry='0x00007f1f914efdc0' size='1280' address='0x00007f1f914efc10' relocation_offset='352' insts_offset='432' stub_offset='880' scopes_data_offset='944' scopes_pcs_offset='1048' dependencies_offset='1256' nul_chk_table_offset='1264' metadata_offset='928' method='jdk.internal.org.objectweb.asm.Handler getExceptionTableSize (Ljdk/internal/org/objectweb/asm/Handler;)I' bytes='10' count='520' iicount='520' stamp='0.811'/>
<writer thread='14933'/>
<make_not_entrant thread='14933' compile_id='500' compiler='c1' level='3' stamp='0.931'/>
<writer thread='14912'/>
<task_queued compile_id='700' method='java.util.regex.Pattern has (I)Z' bytes='15' count='256' iicount='256' level='3' stamp='0.938' comment='tiered' hot_count='256'/>
<writer thread='14935'/>
<nmethod compile_id='700' compiler='c1' level='3' entry='0x00007f1f91531020' size='960' address='0x00007f1f91530e90' relocation_offset='352' insts_offset='400' stub_offset='720' scopes_data_offset='776' scopes_pcs_offset='824' dependencies_offset='952' metadata_offset='768' method='java.util.regex.Pattern has (I)Z' bytes='15' count='256' iicount='256' stamp='0.939'/>
<writer thread='14912'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/io/DataInput' x='java.io.DataInputStream readUnsignedShort ()I' x2='java/io/DataInput' x3='java.io.DataInput readUnsignedShort ()I' witness='java/io/DataInput' stamp='0.990'/>
<writer thread='14912'/>
<task_queued compile_id='800' method='jdk.internal.org.objectweb.asm.tree.MethodNode visitLineNumber (ILjdk/internal/org/objectweb/asm/Label;)V' bytes='21' count='384' iicount='384' level='3' stamp='1.051' comment='tiered' hot_count='384'/>
<writer thread='14935'/>
<nmethod compile_id='800' compiler='c1' level='3' entry='0x00007f1f915759a0' size='3568' address='0x00007f1f91575790' relocation_offset='352' insts_offset='528' stub_offset='2480' scopes_data_offset='2616' scopes_pcs_offset='2992' dependencies_offset='3520' nul_chk_table_offset='3544' metadata_offset='2544' method='jdk.internal.org.objectweb.asm.tree.MethodNode visitLineNumber (ILjdk/internal/org/objectweb/asm/Label;)V' bytes='21' count='660' iicount='660' stamp='1.066'/>
<writer thread='14924'/>
<make_not_entrant thread='14924' compile_id='100' compiler='c1' level='1' stamp='1.220'/>
<make_not_entrant thread='14924' compile_id='300' compile_kind='c2n' compiler='' level='0' stamp='1.220'/>
<make_not_entrant thread='14924' compile_id='200' compiler='c1' level='3' stamp='1.232'/>
<make_not_entrant thread='14924' compile_id='400' compiler='c1' level='3' stamp='1.233'/>
<make_not_entrant thread='14924' compile_id='600' compiler='c1' level='3' stamp='1.233'/>
<make_not_entrant thread='14924' compile_id='700' compiler='c1' level='3' stamp='1.233'/>
<make_not_entrant thread='14924' compile_id='800' compiler='c1' level='3' stamp='1.233'/>
<writer thread='14912'/>
<task_queued compile_id='900' method='java.lang.String hashCode ()I' bytes='60' count='7749' iicount='7749' decompiles='1' unstable_if_traps='1' level='3' stamp='1.236' comment='tiered' hot_count='7749'/>
<writer thread='14935'/>
<nmethod compile_id='900' compiler='c1' level='3' entry='0x00007f1f915cc060' size='1952' address='0x00007f1f915cbe90' relocation_offset='352' insts_offset='464' stub_offset='1232' scopes_data_offset='1328' scopes_pcs_offset='1512' dependencies_offset='1944' metadata_offset='1312' method='java.lang.String hashCode ()I' bytes='60' count='8065' iicount='8065' decompiles='1' unstable_if_traps='1' stamp='1.247'/>
<writer thread='14936'/>
<sweeper state='finished' traversals='1'  total_blobs='1305' nmethods='900' adapters='318' free_code_cache='248336000' stamp='1.256'/>
<writer thread='14912'/>
<task_queued compile_id='1000' method='java.util.ArrayList &lt;init&gt; ()V' bytes='12' count='2816' iicount='2816' level='3' stamp='1.273' comment='tiered' hot_count='2816'/>
<writer thread='14935'/>
<nmethod compile_id='1000' compiler='c1' level='3' entry='0x00007f1f915e8540' size='1368' address='0x00007f1f915e8390' relocation_offset='352' insts_offset='432' stub_offset='1040' scopes_data_offset='1128' scopes_pcs_offset='1208' dependencies_offset='1352' metadata_offset='1088' method='java.util.ArrayList &lt;init&gt; ()V' bytes='12' count='4744' iicount='4744' stamp='1.294'/>
<writer thread='14912'/>
<task_queued compile_id='1100' method='java.util.LinkedHashMap newNode (ILjava/lang/Object;Ljava/lang/Object;Ljava/util/HashMap$Node;)Ljava/util/HashMap$Node;' bytes='23' count='1526' iicount='1526' level='2' stamp='1.381' comment='tiered' hot_count='1526'/>
<writer thread='14935'/>
<nmethod compile_id='1100' compiler='c1' level='2' entry='0x00007f1f9160b140' size='1776' address='0x00007f1f9160af90' relocation_offset='352' insts_offset='432' stub_offset='1232' scopes_data_offset='1320' scopes_pcs_offset='1488' dependencies_offset='1744' nul_chk_table_offset='1752' metadata_offset='1296' method='java.util.LinkedHashMap newNode (ILjava/lang/Object;Ljava/lang/Object;Ljava/util/HashMap$Node;)Ljava/util/HashMap$Node;' bytes='23' count='1542' iicount='1542' stamp='1.381'/>
<writer thread='14935'/>
<make_not_entrant thread='14935' compile_id='1100' compiler='c1' level='2' stamp='1.393'/>
<writer thread='14912'/>
<task_queued compile_id='1174' method='Pathologies$A getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='1.462' comment='tiered' hot_count='128'/>
<task_queued compile_id='1175' method='Pathologies$B getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='1.462' comment='tiered' hot_count='128'/>
<task_queued compile_id='1176' method='Pathologies$C getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='1.462' comment='tiered' hot_count='128'/>
<task_queued compile_id='1177' method='Pathologies$D getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='1.462' comment='tiered' hot_count='128'/>
<task_queued compile_id='1178' method='Pathologies selectBranch (II)I' bytes='212' count='512' iicount='512' level='2' stamp='1.462' comment='tiered' hot_count='512'/>
<writer thread='14935'/>
<nmethod compile_id='1174' compiler='c1' level='1' entry='0x00007f1f98f133a0' size='688' address='0x00007f1f98f13210' relocation_offset='352' insts_offset='400' stub_offset='560' scopes_data_offset='624' scopes_pcs_offset='632' dependencies_offset='680' oops_offset='608' metadata_offset='616' method='Pathologies$A getArea ()I' bytes='2' count='1204' iicount='1204' stamp='1.466'/>
<nmethod compile_id='1175' compiler='c1' level='1' entry='0x00007f1f98f136a0' size='688' address='0x00007f1f98f13510' relocation_offset='352' insts_offset='400' stub_offset='560' scopes_data_offset='624' scopes_pcs_offset='632' dependencies_offset='680' oops_offset='608' metadata_offset='616' method='Pathologies$B getArea ()I' bytes='2' count='1203' iicount='1203' stamp='1.467'/>
<nmethod compile_id='1176' compiler='c1' level='1' entry='0x00007f1f98f139a0' size='688' address='0x00007f1f98f13810' relocation_offset='352' insts_offset='400' stub_offset='560' scopes_data_offset='624' scopes_pcs_offset='632' dependencies_offset='680' oops_offset='608' metadata_offset='616' method='Pathologies$C getArea ()I' bytes='2' count='1203' iicount='1203' stamp='1.467'/>
<nmethod compile_id='1177' compiler='c1' level='1' entry='0x00007f1f98f13ca0' size='688' address='0x00007f1f98f13b10' relocation_offset='352' insts_offset='400' stub_offset='560' scopes_data_offset='624' scopes_pcs_offset='632' dependencies_offset='680' oops_offset='608' metadata_offset='616' method='Pathologies$D getArea ()I' bytes='2' count='1203' iicount='1203' stamp='1.467'/>
<nmethod compile_id='1178' compiler='c1' level='2' entry='0x00007f1f916246c0' size='2984' address='0x00007f1f91624490' relocation_offset='352' insts_offset='560' stub_offset='1936' scopes_data_offset='2000' scopes_pcs_offset='2272' dependencies_offset='2976' oops_offset='1984' metadata_offset='1992' method='Pathologies selectBranch (II)I' bytes='212' count='4000' iicount='4000' stamp='1.467'/>
<writer thread='14912'/>
<task_queued compile_id='1179' method='Pathologies computeBigCallee (I)I' bytes='426' count='512' iicount='512' level='2' stamp='1.467' comment='tiered' hot_count='512'/>
<writer thread='14935'/>
<nmethod compile_id='1179' compiler='c1' level='2' entry='0x00007f1f91625220' size='1360' address='0x00007f1f91625090' relocation_offset='352' insts_offset='400' stub_offset='1200' scopes_data_offset='1264' scopes_pcs_offset='1288' dependencies_offset='1352' oops_offset='1248' metadata_offset='1256' method='Pathologies computeBigCallee (I)I' bytes='426' count='512' iicount='512' stamp='1.468'/>
<writer thread='14912'/>
<task_queued compile_id='1180' method='Pathologies selectBranch (II)I' bytes='212' count='6048' iicount='6048' level='3' stamp='1.468' comment='tiered' hot_count='6048'/>
<writer thread='14935'/>
<nmethod compile_id='1180' compiler='c1' level='3' entry='0x00007f1f91625860' size='3880' address='0x00007f1f91625610' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='6048' iicount='6048' stamp='1.468'/>
<make_not_entrant thread='14935' compile_id='1178' compiler='c1' level='2' stamp='1.468'/>
<writer thread='14912'/>
<task_queued compile_id='1181' method='Pathologies computeBigCallee (I)I' bytes='426' count='2048' iicount='2048' stamp='1.473' comment='tiered' hot_count='2048'/>
<task_queued compile_id='1182' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' osr_bci='10' level='3' stamp='1.482' comment='tiered' hot_count='60416'/>
<writer thread='14935'/>
<nmethod compile_id='1182' compile_kind='osr' compiler='c1' level='3' entry='0x00007f1f91626740' size='1736' address='0x00007f1f91626590' relocation_offset='352' insts_offset='432' stub_offset='1136' scopes_data_offset='1216' scopes_pcs_offset='1368' dependencies_offset='1688' nul_chk_table_offset='1696' oops_offset='1200' metadata_offset='1208' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' stamp='1.483'/>
<writer thread='14912'/>
<task_queued compile_id='1183' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' level='3' stamp='1.483' comment='tiered' hot_count='61'/>
<writer thread='14935'/>
<nmethod compile_id='1183' compiler='c1' level='3' entry='0x00007f1f91626e40' size='1544' address='0x00007f1f91626c90' relocation_offset='352' insts_offset='432' stub_offset='1040' scopes_data_offset='1120' scopes_pcs_offset='1256' dependencies_offset='1512' nul_chk_table_offset='1520' oops_offset='1104' metadata_offset='1112' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' stamp='1.483'/>
<writer thread='14912'/>
<task_queued compile_id='1184' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='61' backedge_count='60416' iicount='61' osr_bci='4' level='3' stamp='1.483' comment='tiered' hot_count='60416'/>
<writer thread='14935'/>
<nmethod compile_id='1184' compile_kind='osr' compiler='c1' level='3' entry='0x00007f1f916274c0' size='1296' address='0x00007f1f91627310' relocation_offset='352' insts_offset='432' stub_offset='912' scopes_data_offset='992' scopes_pcs_offset='1080' dependencies_offset='1288' oops_offset='976' metadata_offset='984' method='Pathologies runBranches (I)I' bytes='27' count='84' backedge_count='84000' iicount='84' stamp='1.488'/>
<writer thread='14912'/>
<task_queued compile_id='1185' method='Pathologies runBranches (I)I' bytes='27' count='86' backedge_count='85024' iicount='86' level='3' stamp='1.488' comment='tiered' hot_count='86'/>
<writer thread='14935'/>
<nmethod compile_id='1185' compiler='c1' level='3' entry='0x00007f1f91627a40' size='1208' address='0x00007f1f91627890' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='86' backedge_count='85024' iicount='86' stamp='1.488'/>
<writer thread='14912'/>
<task_queued compile_id='1186' method='Pathologies selectBranch (II)I' bytes='212' count='96256' iicount='96256' stamp='1.490' comment='tiered' hot_count='96256'/>
<task_queued compile_id='1187' method='Pathologies callBigCallee (I)I' bytes='25' count='103' backedge_count='10240' iicount='103' level='2' stamp='1.490' comment='tiered' hot_count='103'/>
<writer thread='14935'/>
<nmethod compile_id='1187' compiler='c1' level='2' entry='0x00007f1f91627f40' size='1104' address='0x00007f1f91627d90' relocation_offset='352' insts_offset='432' stub_offset='752' scopes_data_offset='832' scopes_pcs_offset='904' dependencies_offset='1096' oops_offset='816' metadata_offset='824' method='Pathologies callBigCallee (I)I' bytes='25' count='103' backedge_count='10240' iicount='103' stamp='1.491'/>
<writer thread='14912'/>
<task_queued compile_id='1188' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='165' backedge_count='16444' iicount='165' osr_bci='2' level='3' stamp='1.499' comment='tiered' hot_count='16444'/>
<writer thread='14935'/>
<nmethod compile_id='1188' compile_kind='osr' compiler='c1' level='3' entry='0x00007f1f916283c0' size='1256' address='0x00007f1f91628210' relocation_offset='352' insts_offset='432' stub_offset='880' scopes_data_offset='960' scopes_pcs_offset='1040' dependencies_offset='1248' oops_offset='944' metadata_offset='952' method='Pathologies callBigCallee (I)I' bytes='25' count='165' backedge_count='16444' iicount='165' stamp='1.499'/>
<writer thread='14912'/>
<task_queued compile_id='1189' method='Pathologies callBigCallee (I)I' bytes='25' count='165' backedge_count='16444' iicount='165' level='3' stamp='1.499' comment='tiered' hot_count='165'/>
<writer thread='14935'/>
<nmethod compile_id='1189' compiler='c1' level='3' entry='0x00007f1f916288c0' size='1200' address='0x00007f1f91628710' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1000' dependencies_offset='1192' oops_offset='912' metadata_offset='920' method='Pathologies callBigCallee (I)I' bytes='25' count='165' backedge_count='16444' iicount='165' stamp='1.500'/>
<make_not_entrant thread='14935' compile_id='1187' compiler='c1' level='2' stamp='1.500'/>
<writer thread='14912'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91628025' compile_id='1187' compiler='c1' level='2'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='165' backedge_count='16444' iicount='165'/>
</deoptimized>
<task_queued compile_id='1190' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' level='2' stamp='1.505' comment='tiered' hot_count='205'/>
<writer thread='14935'/>
<nmethod compile_id='1190' compiler='c1' level='2' entry='0x00007f1f91628dc0' size='1104' address='0x00007f1f91628c10' relocation_offset='352' insts_offset='432' stub_offset='752' scopes_data_offset='832' scopes_pcs_offset='904' dependencies_offset='1096' oops_offset='816' metadata_offset='824' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' stamp='1.505'/>
<writer thread='14912'/>
<task_queued compile_id='1191' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='815' backedge_count='814080' iicount='815' osr_bci='10' stamp='1.631' comment='tiered' hot_count='814080'/>
<task_queued compile_id='1192' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='846' backedge_count='845856' iicount='846' osr_bci='4' stamp='1.638' comment='tiered' hot_count='845856'/>
<writer thread='14933'/>
<nmethod compile_id='1191' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f1e1a0' size='1264' address='0x00007f1f98f1e010' relocation_offset='352' insts_offset='400' stub_offset='784' scopes_data_offset='832' scopes_pcs_offset='976' dependencies_offset='1216' handler_table_offset='1224' nul_chk_table_offset='1248' oops_offset='808' metadata_offset='816' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1478' backedge_count='1478000' iicount='1478' stamp='1.795'/>
<make_not_entrant thread='14933' compile_id='1182' compile_kind='osr' compiler='c1' level='3' stamp='1.795'/>
<writer thread='14912'/>
<task_queued compile_id='1193' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1486' backedge_count='1485824' iicount='1486' stamp='1.798' comment='tiered' hot_count='1486'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91627045' compile_id='1183' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1486' backedge_count='1485824' iicount='1486'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1192' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f1e6a0' size='1664' address='0x00007f1f98f1e510' relocation_offset='352' insts_offset='400' stub_offset='976' scopes_data_offset='1024' scopes_pcs_offset='1112' dependencies_offset='1656' oops_offset='1000' metadata_offset='1008' method='Pathologies runBranches (I)I' bytes='27' count='1493' backedge_count='1493000' iicount='1493' stamp='1.799'/>
<make_not_entrant thread='14933' compile_id='1184' compile_kind='osr' compiler='c1' level='3' stamp='1.799'/>
<writer thread='14912'/>
<task_queued compile_id='1194' method='Pathologies runBranches (I)I' bytes='27' count='1494' backedge_count='1493024' iicount='1494' stamp='1.800' comment='tiered' hot_count='1494'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91627b98' compile_id='1185' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1494' backedge_count='1493024' iicount='1494'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91627045' compile_id='1183' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1495' backedge_count='1494016' iicount='1495'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91627b98' compile_id='1185' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1502' backedge_count='1501216' iicount='1502'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91627045' compile_id='1183' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1503' backedge_count='1502208' iicount='1503'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91627b98' compile_id='1185' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1510' backedge_count='1509408' iicount='1510'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91627045' compile_id='1183' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1511' backedge_count='1510400' iicount='1511'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1193' compiler='c2' level='4' entry='0x00007f1f98f1eda0' size='1016' address='0x00007f1f98f1ec10' relocation_offset='352' insts_offset='400' stub_offset='624' scopes_data_offset='664' scopes_pcs_offset='776' dependencies_offset='968' handler_table_offset='976' nul_chk_table_offset='1000' oops_offset='648' metadata_offset='656' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1514' backedge_count='1514004' iicount='1514' stamp='1.803'/>
<make_not_entrant thread='14933' compile_id='1183' compiler='c1' level='3' stamp='1.803'/>
<nmethod compile_id='1194' compiler='c2' level='4' entry='0x00007f1f98f1f200' size='1328' address='0x00007f1f98f1f090' relocation_offset='352' insts_offset='368' stub_offset='816' scopes_data_offset='864' scopes_pcs_offset='936' dependencies_offset='1320' oops_offset='840' metadata_offset='848' method='Pathologies runBranches (I)I' bytes='27' count='1513' backedge_count='1513003' iicount='1513' stamp='1.808'/>
<make_not_entrant thread='14933' compile_id='1185' compiler='c1' level='3' stamp='1.808'/>
<writer thread='14912'/>
<task_queued compile_id='1195' compile_kind='osr' method='Pathologies callHuge (I)I' bytes='25' count='1639' backedge_count='16386' iicount='1639' osr_bci='2' level='3' stamp='1.841' comment='tiered' hot_count='16386'/>
<writer thread='14935'/>
<nmethod compile_id='1195' compile_kind='osr' compiler='c1' level='3' entry='0x00007f1f91629240' size='1256' address='0x00007f1f91629090' relocation_offset='352' insts_offset='432' stub_offset='880' scopes_data_offset='960' scopes_pcs_offset='1040' dependencies_offset='1248' oops_offset='944' metadata_offset='952' method='Pathologies callHuge (I)I' bytes='25' count='1642' backedge_count='16417' iicount='1642' stamp='1.842'/>
<writer thread='14933'/>
<nmethod compile_id='1186' compiler='c2' level='4' entry='0x00007f1f98f27600' size='688' address='0x00007f1f98f27490' relocation_offset='352' insts_offset='368' stub_offset='464' scopes_data_offset='504' scopes_pcs_offset='552' dependencies_offset='680' oops_offset='488' metadata_offset='496' method='Pathologies selectBranch (II)I' bytes='212' count='1513000' iicount='1513000' stamp='1.918'/>
<make_not_entrant thread='14933' compile_id='1180' compiler='c1' level='3' stamp='1.918'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='1194' compiler='c2' level='4' stamp='1.948'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='1513' backedge_count='1513003' iicount='1513'/>
</uncommon_trap>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1186' compiler='c2' level='4' stamp='1.948'>
<jvms bci='10' method='Pathologies selectBranch (II)I' bytes='212' count='1513000' iicount='1513000'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1186' compiler='c2' level='4' stamp='1.948'/>
<task_queued compile_id='1196' method='Pathologies selectBranch (II)I' bytes='212' count='1513088' iicount='1513088' decompiles='1' unstable_if_traps='1' level='3' stamp='1.948' comment='tiered' hot_count='1513088'/>
<uncommon_trap thread='14912' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='1192' compile_kind='osr' compiler='c2' level='4' count='1' stamp='1.948'>
<jvms bci='4' method='Pathologies runBranches (I)I' bytes='27' count='1513' backedge_count='1513504' iicount='1513' profile_predicate_traps='1'/>
</uncommon_trap>
<uncommon_trap thread='14912' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='1194' compiler='c2' level='4' count='2' state='profile_predicate' stamp='1.948'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='1513' backedge_count='1514003' iicount='1513' profile_predicate_traps='2'/>
</uncommon_trap>
<uncommon_trap thread='14912' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='1192' compile_kind='osr' compiler='c2' level='4' count='3' state='profile_predicate' stamp='1.948'>
<jvms bci='4' method='Pathologies runBranches (I)I' bytes='27' count='1513' backedge_count='1514528' iicount='1513' profile_predicate_traps='3'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1192' compile_kind='osr' compiler='c2' level='4' stamp='1.948'/>
<writer thread='14935'/>
<nmethod compile_id='1196' compiler='c1' level='3' entry='0x00007f1f916297e0' size='3880' address='0x00007f1f91629590' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1514999' iicount='1514999' decompiles='1' unstable_if_traps='1' stamp='1.949'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='1194' compiler='c2' level='4' count='4' state='profile_predicate' stamp='1.949'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='1513' backedge_count='1515003' iicount='1513' decompiles='1' profile_predicate_traps='4'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1194' compiler='c2' level='4' stamp='1.949'/>
<task_queued compile_id='1197' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1513' backedge_count='1515552' iicount='1513' decompiles='2' profile_predicate_traps='5' osr_bci='4' stamp='1.949' comment='tiered' hot_count='1515552'/>
<writer thread='14933'/>
<nmethod compile_id='1197' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f29c20' size='2304' address='0x00007f1f98f29a90' relocation_offset='352' insts_offset='400' stub_offset='1264' scopes_data_offset='1312' scopes_pcs_offset='1432' dependencies_offset='2296' oops_offset='1288' metadata_offset='1296' method='Pathologies runBranches (I)I' bytes='27' count='1538' backedge_count='1541003' iicount='1538' decompiles='2' profile_predicate_traps='5' stamp='1.965'/>
<writer thread='14912'/>
<task_queued compile_id='1198' method='Pathologies runBranches (I)I' bytes='27' count='1539' backedge_count='1541152' iicount='1539' decompiles='2' profile_predicate_traps='5' stamp='1.968' comment='tiered' hot_count='1539'/>
<task_queued compile_id='1199' method='Pathologies callHuge (I)I' bytes='25' count='2048' backedge_count='20470' iicount='2048' level='3' stamp='1.971' comment='tiered' hot_count='2048'/>
<task_queued compile_id='1200' method='Pathologies selectBranch (II)I' bytes='212' count='1551360' iicount='1551360' decompiles='1' unstable_if_traps='1' stamp='1.971' comment='tiered' hot_count='1551360'/>
<writer thread='14935'/>
<nmethod compile_id='1199' compiler='c1' level='3' entry='0x00007f1f9162a6c0' size='1200' address='0x00007f1f9162a510' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1000' dependencies_offset='1192' oops_offset='912' metadata_offset='920' method='Pathologies callHuge (I)I' bytes='25' count='2049' backedge_count='20490' iicount='2049' stamp='1.971'/>
<make_not_entrant thread='14935' compile_id='1190' compiler='c1' level='2' stamp='1.971'/>
<writer thread='14933'/>
<nmethod compile_id='1198' compiler='c2' level='4' entry='0x00007f1f98f2b700' size='1776' address='0x00007f1f98f2b590' relocation_offset='352' insts_offset='368' stub_offset='1072' scopes_data_offset='1120' scopes_pcs_offset='1192' dependencies_offset='1768' oops_offset='1096' metadata_offset='1104' method='Pathologies runBranches (I)I' bytes='27' count='1571' backedge_count='1557536' iicount='1571' decompiles='2' profile_predicate_traps='5' stamp='1.980'/>
<nmethod compile_id='1200' compiler='c2' level='4' entry='0x00007f1f98f2be00' size='760' address='0x00007f1f98f2bc90' relocation_offset='352' insts_offset='368' stub_offset='496' scopes_data_offset='536' scopes_pcs_offset='592' dependencies_offset='752' oops_offset='520' metadata_offset='528' method='Pathologies selectBranch (II)I' bytes='212' count='1557532' iicount='1557532' decompiles='1' unstable_if_traps='1' stamp='1.981'/>
<make_not_entrant thread='14933' compile_id='1196' compiler='c1' level='3' stamp='1.981'/>
<nmethod compile_id='1181' compiler='c2' level='4' entry='0x00007f1f98f32900' size='2112' address='0x00007f1f98f32790' relocation_offset='352' insts_offset='368' stub_offset='1104' scopes_data_offset='1144' scopes_pcs_offset='1416' dependencies_offset='2104' oops_offset='1128' metadata_offset='1136' method='Pathologies computeBigCallee (I)I' bytes='426' count='226000' iicount='226000' stamp='2.041'/>
<make_not_entrant thread='14933' compile_id='1179' compiler='c1' level='2' stamp='2.041'/>
<writer thread='14912'/>
<task_queued compile_id='1201' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='2294' backedge_count='229376' iicount='2294' osr_bci='2' stamp='2.050' comment='tiered' hot_count='229376'/>
<writer thread='14933'/>
<nmethod compile_id='1201' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f341a0' size='904' address='0x00007f1f98f34010' relocation_offset='352' insts_offset='400' stub_offset='592' scopes_data_offset='648' scopes_pcs_offset='712' dependencies_offset='872' handler_table_offset='880' oops_offset='632' metadata_offset='640' method='Pathologies callBigCallee (I)I' bytes='25' count='2301' backedge_count='230101' iicount='2301' stamp='2.053'/>
<make_not_entrant thread='14933' compile_id='1188' compile_kind='osr' compiler='c1' level='3' stamp='2.053'/>
<writer thread='14912'/>
<task_queued compile_id='1202' method='Pathologies callBigCallee (I)I' bytes='25' count='2376' backedge_count='237568' iicount='2376' stamp='2.070' comment='tiered' hot_count='2376'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91628a01' compile_id='1189' compiler='c1' level='3'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='2376' backedge_count='237568' iicount='2376'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1202' compiler='c2' level='4' entry='0x00007f1f98f345a0' size='840' address='0x00007f1f98f34410' relocation_offset='352' insts_offset='400' stub_offset='528' scopes_data_offset='584' scopes_pcs_offset='648' dependencies_offset='808' handler_table_offset='816' oops_offset='568' metadata_offset='576' method='Pathologies callBigCallee (I)I' bytes='25' count='2382' backedge_count='238202' iicount='2382' stamp='2.073'/>
<make_not_entrant thread='14933' compile_id='1189' compiler='c1' level='3' stamp='2.073'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='predicate' action='maybe_recompile' debug_id='0' compile_id='1198' compiler='c2' level='4' state='profile_predicate recompiled' stamp='2.177'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='1571' backedge_count='1557536' iicount='1571' decompiles='2' profile_predicate_traps='5'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1198' compiler='c2' level='4' stamp='2.178'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1200' compiler='c2' level='4' count='1' stamp='2.178'>
<jvms bci='19' method='Pathologies selectBranch (II)I' bytes='212' count='1557532' iicount='1557532' decompiles='1' unstable_if_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1200' compiler='c2' level='4' stamp='2.178'/>
<task_queued compile_id='1203' method='Pathologies selectBranch (II)I' bytes='212' count='1557632' iicount='1557632' decompiles='2' unstable_if_traps='2' level='3' stamp='2.178' comment='tiered' hot_count='1557632'/>
<task_queued compile_id='1204' method='Pathologies runBranches (I)I' bytes='27' count='1572' backedge_count='1558560' iicount='1572' decompiles='3' profile_predicate_traps='5' predicate_traps='1' stamp='2.178' comment='tiered' hot_count='1572'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1197' compile_kind='osr' compiler='c2' level='4' count='2' state='intrinsic_or_type_checked_inlining recompiled' stamp='2.178'>
<jvms bci='19' method='Pathologies selectBranch (II)I' bytes='212' count='1558555' iicount='1558555' decompiles='2' unstable_if_traps='2'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1572' backedge_count='1558560' iicount='1572' decompiles='3' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1197' compile_kind='osr' compiler='c2' level='4' stamp='2.178'/>
<writer thread='14935'/>
<nmethod compile_id='1203' compiler='c1' level='3' entry='0x00007f1f9162ac60' size='3880' address='0x00007f1f9162aa10' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1559389' iicount='1559390' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' stamp='2.178'/>
<writer thread='14912'/>
<task_queued compile_id='1205' method='Pathologies selectBranch (II)I' bytes='212' count='1563648' iicount='1563648' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' stamp='2.179' comment='tiered' hot_count='1563648'/>
<writer thread='14933'/>
<nmethod compile_id='1204' compiler='c2' level='4' entry='0x00007f1f98f34900' size='2160' address='0x00007f1f98f34790' relocation_offset='352' insts_offset='368' stub_offset='1264' scopes_data_offset='1312' scopes_pcs_offset='1400' dependencies_offset='2152' oops_offset='1288' metadata_offset='1296' method='Pathologies runBranches (I)I' bytes='27' count='1622' backedge_count='1609536' iicount='1622' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='2.187'/>
<nmethod compile_id='1205' compiler='c2' level='4' entry='0x00007f1f98f35180' size='824' address='0x00007f1f98f35010' relocation_offset='352' insts_offset='368' stub_offset='496' scopes_data_offset='536' scopes_pcs_offset='608' dependencies_offset='816' oops_offset='520' metadata_offset='528' method='Pathologies selectBranch (II)I' bytes='212' count='1609530' iicount='1609530' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' stamp='2.187'/>
<make_not_entrant thread='14933' compile_id='1203' compiler='c1' level='3' stamp='2.187'/>
<writer thread='14912'/>
<task_queued compile_id='1206' method='Pathologies callHuge (I)I' bytes='25' count='3688' backedge_count='36872' iicount='3688' stamp='2.275' comment='tiered' hot_count='3688'/>
<writer thread='14933'/>
<nmethod compile_id='1206' compiler='c2' level='4' entry='0x00007f1f98f35520' size='840' address='0x00007f1f98f35390' relocation_offset='352' insts_offset='400' stub_offset='528' scopes_data_offset='584' scopes_pcs_offset='648' dependencies_offset='808' handler_table_offset='816' oops_offset='568' metadata_offset='576' method='Pathologies callHuge (I)I' bytes='25' count='3731' backedge_count='37310' iicount='3731' stamp='2.281'/>
<make_not_entrant thread='14933' compile_id='1199' compiler='c1' level='3' stamp='2.281'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1204' compiler='c2' level='4' count='3' stamp='2.320'>
<jvms bci='28' method='Pathologies selectBranch (II)I' bytes='212' count='1609530' iicount='1609530' decompiles='2' unstable_if_traps='3' overflow_recompiles='1'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1622' backedge_count='1609536' iicount='1622' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1204' compiler='c2' level='4' stamp='2.320'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1205' compiler='c2' level='4' count='4' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='1' stamp='2.320'>
<jvms bci='28' method='Pathologies selectBranch (II)I' bytes='212' count='1609530' iicount='1609530' decompiles='2' unstable_if_traps='4' overflow_recompiles='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1205' compiler='c2' level='4' stamp='2.320'/>
<task_queued compile_id='1207' method='Pathologies selectBranch (II)I' bytes='212' count='1609600' iicount='1609600' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' level='3' stamp='2.320' comment='tiered' hot_count='1609600'/>
<task_queued compile_id='1208' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1622' backedge_count='1609760' iicount='1622' decompiles='5' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='2.320' comment='tiered' hot_count='1609760'/>
<writer thread='14935'/>
<nmethod compile_id='1207' compiler='c1' level='3' entry='0x00007f1f9162bbe0' size='3880' address='0x00007f1f9162b990' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1611519' iicount='1611520' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' stamp='2.320'/>
<nmethod compile_id='1208' compile_kind='osr' compiler='c1' level='3' entry='0x00007f1f9162cac0' size='1296' address='0x00007f1f9162c910' relocation_offset='352' insts_offset='432' stub_offset='912' scopes_data_offset='992' scopes_pcs_offset='1080' dependencies_offset='1288' oops_offset='976' metadata_offset='984' method='Pathologies runBranches (I)I' bytes='27' count='1624' backedge_count='1612536' iicount='1624' decompiles='5' profile_predicate_traps='5' predicate_traps='1' stamp='2.320'/>
<writer thread='14912'/>
<task_queued compile_id='1209' method='Pathologies runBranches (I)I' bytes='27' count='1625' backedge_count='1612832' iicount='1625' decompiles='5' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.320' comment='tiered' hot_count='1625'/>
<writer thread='14935'/>
<nmethod compile_id='1209' compiler='c1' level='3' entry='0x00007f1f9162d040' size='1208' address='0x00007f1f9162ce90' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='1626' backedge_count='1614536' iicount='1626' decompiles='5' profile_predicate_traps='5' predicate_traps='1' stamp='2.322'/>
<writer thread='14912'/>
<task_queued compile_id='1210' method='Pathologies selectBranch (II)I' bytes='212' count='1614848' iicount='1614848' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' stamp='2.322' comment='tiered' hot_count='1614848'/>
<writer thread='14933'/>
<nmethod compile_id='1210' compiler='c2' level='4' entry='0x00007f1f98f35880' size='904' address='0x00007f1f98f35710' relocation_offset='352' insts_offset='368' stub_offset='528' scopes_data_offset='568' scopes_pcs_offset='656' dependencies_offset='896' oops_offset='552' metadata_offset='560' method='Pathologies selectBranch (II)I' bytes='212' count='1619528' iicount='1619528' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' stamp='2.323'/>
<make_not_entrant thread='14933' compile_id='1207' compiler='c1' level='3' stamp='2.323'/>
<writer thread='14912'/>
<task_queued compile_id='1211' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1669' backedge_count='1656864' iicount='1669' decompiles='5' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.329' comment='tiered' hot_count='1656864'/>
<writer thread='14933'/>
<nmethod compile_id='1211' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f35ca0' size='3152' address='0x00007f1f98f35b10' relocation_offset='352' insts_offset='400' stub_offset='1648' scopes_data_offset='1696' scopes_pcs_offset='1848' dependencies_offset='3144' oops_offset='1672' metadata_offset='1680' method='Pathologies runBranches (I)I' bytes='27' count='1770' backedge_count='1758536' iicount='1770' decompiles='5' profile_predicate_traps='5' predicate_traps='1' stamp='2.342'/>
<make_not_entrant thread='14933' compile_id='1208' compile_kind='osr' compiler='c1' level='3' stamp='2.342'/>
<writer thread='14912'/>
<task_queued compile_id='1212' method='Pathologies runBranches (I)I' bytes='27' count='1775' backedge_count='1763360' iicount='1775' decompiles='5' profile_predicate_traps='5' predicate_traps='1' stamp='2.343' comment='tiered' hot_count='1775'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1775' backedge_count='1763360' iicount='1775' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1784' backedge_count='1771552' iicount='1784' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1792' backedge_count='1779744' iicount='1792' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1800' backedge_count='1787936' iicount='1800' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1808' backedge_count='1796128' iicount='1808' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1816' backedge_count='1804320' iicount='1816' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1824' backedge_count='1812512' iicount='1824' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1833' backedge_count='1820704' iicount='1833' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1841' backedge_count='1828896' iicount='1841' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1849' backedge_count='1837088' iicount='1849' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1857' backedge_count='1845280' iicount='1857' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1865' backedge_count='1853472' iicount='1865' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1874' backedge_count='1861664' iicount='1874' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162d198' compile_id='1209' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1882' backedge_count='1869856' iicount='1882' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1212' compiler='c2' level='4' entry='0x00007f1f98f36900' size='2568' address='0x00007f1f98f36790' relocation_offset='352' insts_offset='368' stub_offset='1424' scopes_data_offset='1472' scopes_pcs_offset='1584' dependencies_offset='2560' oops_offset='1448' metadata_offset='1456' method='Pathologies runBranches (I)I' bytes='27' count='1882' backedge_count='1870550' iicount='1882' decompiles='5' profile_predicate_traps='5' predicate_traps='1' stamp='2.358'/>
<make_not_entrant thread='14933' compile_id='1209' compiler='c1' level='3' stamp='2.358'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1212' compiler='c2' level='4' count='5' stamp='2.473'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='1619528' iicount='1619528' decompiles='3' unstable_if_traps='5' overflow_recompiles='2'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1882' backedge_count='1870550' iicount='1882' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1212' compiler='c2' level='4' stamp='2.473'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1210' compiler='c2' level='4' count='6' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='2' stamp='2.473'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='1619528' iicount='1619528' decompiles='3' unstable_if_traps='6' overflow_recompiles='2'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1210' compiler='c2' level='4' stamp='2.473'/>
<task_queued compile_id='1213' method='Pathologies selectBranch (II)I' bytes='212' count='1619584' iicount='1619584' decompiles='4' unstable_if_traps='7' overflow_recompiles='3' level='3' stamp='2.473' comment='tiered' hot_count='1619584'/>
<task_queued compile_id='1214' method='Pathologies runBranches (I)I' bytes='27' count='1882' backedge_count='1870880' iicount='1882' decompiles='6' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.473' comment='tiered' hot_count='1882'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1211' compile_kind='osr' compiler='c2' level='4' count='7' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='3' stamp='2.473'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='1619856' iicount='1619856' decompiles='4' unstable_if_traps='7' overflow_recompiles='3'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1882' backedge_count='1870880' iicount='1882' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1211' compile_kind='osr' compiler='c2' level='4' stamp='2.474'/>
<writer thread='14935'/>
<nmethod compile_id='1213' compiler='c1' level='3' entry='0x00007f1f9162d5e0' size='3880' address='0x00007f1f9162d390' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1621379' iicount='1621380' decompiles='4' unstable_if_traps='8' overflow_recompiles='4' stamp='2.474'/>
<nmethod compile_id='1214' compiler='c1' level='3' entry='0x00007f1f9162e4c0' size='1208' address='0x00007f1f9162e310' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='1884' backedge_count='1873550' iicount='1884' decompiles='7' profile_predicate_traps='5' predicate_traps='1' stamp='2.474'/>
<writer thread='14912'/>
<task_queued compile_id='1215' method='Pathologies selectBranch (II)I' bytes='212' count='1625088' iicount='1625088' decompiles='4' unstable_if_traps='8' overflow_recompiles='4' stamp='2.474' comment='tiered' hot_count='1625088'/>
<writer thread='14933'/>
<nmethod compile_id='1215' compiler='c2' level='4' entry='0x00007f1f98f37380' size='944' address='0x00007f1f98f37210' relocation_offset='352' insts_offset='368' stub_offset='528' scopes_data_offset='568' scopes_pcs_offset='664' dependencies_offset='936' oops_offset='552' metadata_offset='560' method='Pathologies selectBranch (II)I' bytes='212' count='1629525' iicount='1629525' decompiles='4' unstable_if_traps='8' overflow_recompiles='4' stamp='2.475'/>
<make_not_entrant thread='14933' compile_id='1213' compiler='c1' level='3' stamp='2.475'/>
<writer thread='14912'/>
<task_queued compile_id='1216' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1930' backedge_count='1919008' iicount='1930' decompiles='7' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.483' comment='tiered' hot_count='1919008'/>
<writer thread='14933'/>
<nmethod compile_id='1216' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f377a0' size='3336' address='0x00007f1f98f37610' relocation_offset='352' insts_offset='400' stub_offset='1712' scopes_data_offset='1760' scopes_pcs_offset='1920' dependencies_offset='3328' oops_offset='1736' metadata_offset='1744' method='Pathologies runBranches (I)I' bytes='27' count='1970' backedge_count='1959550' iicount='1970' decompiles='7' profile_predicate_traps='5' predicate_traps='1' stamp='2.493'/>
<writer thread='14912'/>
<task_queued compile_id='1217' method='Pathologies runBranches (I)I' bytes='27' count='1971' backedge_count='1959968' iicount='1971' decompiles='7' profile_predicate_traps='5' predicate_traps='1' stamp='2.493' comment='tiered' hot_count='1971'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162e618' compile_id='1214' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1971' backedge_count='1959968' iicount='1971' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162e618' compile_id='1214' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1979' backedge_count='1968160' iicount='1979' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162e618' compile_id='1214' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1987' backedge_count='1976352' iicount='1987' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162e618' compile_id='1214' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1995' backedge_count='1984544' iicount='1995' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162e618' compile_id='1214' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2004' backedge_count='1992736' iicount='2004' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162e618' compile_id='1214' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2012' backedge_count='2000928' iicount='2012' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162e618' compile_id='1214' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2020' backedge_count='2009120' iicount='2020' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162e618' compile_id='1214' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2028' backedge_count='2017312' iicount='2028' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1217' compiler='c2' level='4' entry='0x00007f1f98f38520' size='2848' address='0x00007f1f98f38390' relocation_offset='352' insts_offset='400' stub_offset='1488' scopes_data_offset='1536' scopes_pcs_offset='1672' dependencies_offset='2840' oops_offset='1512' metadata_offset='1520' method='Pathologies runBranches (I)I' bytes='27' count='2032' backedge_count='2021558' iicount='2032' decompiles='7' profile_predicate_traps='5' predicate_traps='1' stamp='2.508'/>
<make_not_entrant thread='14933' compile_id='1214' compiler='c1' level='3' stamp='2.508'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1217' compiler='c2' level='4' count='8' stamp='2.667'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='1629525' iicount='1629525' decompiles='4' unstable_if_traps='8' overflow_recompiles='4'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2032' backedge_count='2021558' iicount='2032' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1217' compiler='c2' level='4' stamp='2.667'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1215' compiler='c2' level='4' count='9' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='4' stamp='2.667'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='1629525' iicount='1629525' decompiles='4' unstable_if_traps='9' overflow_recompiles='4'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1215' compiler='c2' level='4' stamp='2.667'/>
<task_queued compile_id='1218' method='Pathologies selectBranch (II)I' bytes='212' count='1629568' iicount='1629568' decompiles='5' unstable_if_traps='10' overflow_recompiles='5' level='3' stamp='2.667' comment='tiered' hot_count='1629568'/>
<task_queued compile_id='1219' method='Pathologies runBranches (I)I' bytes='27' count='2032' backedge_count='2022432' iicount='2032' decompiles='8' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.667' comment='tiered' hot_count='2032'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1216' compile_kind='osr' compiler='c2' level='4' count='10' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='5' stamp='2.667'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='1630397' iicount='1630397' decompiles='5' unstable_if_traps='10' overflow_recompiles='5'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2032' backedge_count='2022432' iicount='2032' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1216' compile_kind='osr' compiler='c2' level='4' stamp='2.667'/>
<writer thread='14935'/>
<nmethod compile_id='1218' compiler='c1' level='3' entry='0x00007f1f9162ea60' size='3880' address='0x00007f1f9162e810' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1631522' iicount='1631522' decompiles='5' unstable_if_traps='11' overflow_recompiles='6' stamp='2.668'/>
<nmethod compile_id='1219' compiler='c1' level='3' entry='0x00007f1f9162f940' size='1208' address='0x00007f1f9162f790' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='2034' backedge_count='2024558' iicount='2034' decompiles='9' profile_predicate_traps='5' predicate_traps='1' stamp='2.668'/>
<writer thread='14912'/>
<task_queued compile_id='1220' method='Pathologies selectBranch (II)I' bytes='212' count='1636352' iicount='1636352' decompiles='5' unstable_if_traps='11' overflow_recompiles='6' stamp='2.669' comment='tiered' hot_count='1636352'/>
<writer thread='14933'/>
<nmethod compile_id='1220' compiler='c2' level='4' entry='0x00007f1f98f39080' size='984' address='0x00007f1f98f38f10' relocation_offset='352' insts_offset='368' stub_offset='528' scopes_data_offset='568' scopes_pcs_offset='672' dependencies_offset='976' oops_offset='552' metadata_offset='560' method='Pathologies selectBranch (II)I' bytes='212' count='1640522' iicount='1640522' decompiles='5' unstable_if_traps='11' overflow_recompiles='6' stamp='2.669'/>
<make_not_entrant thread='14933' compile_id='1218' compiler='c1' level='3' stamp='2.669'/>
<writer thread='14912'/>
<task_queued compile_id='1221' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2076' backedge_count='2066464' iicount='2076' decompiles='9' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.677' comment='tiered' hot_count='2066464'/>
<writer thread='14933'/>
<nmethod compile_id='1221' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f394a0' size='3520' address='0x00007f1f98f39310' relocation_offset='352' insts_offset='400' stub_offset='1744' scopes_data_offset='1792' scopes_pcs_offset='1960' dependencies_offset='3512' oops_offset='1768' metadata_offset='1776' method='Pathologies runBranches (I)I' bytes='27' count='2160' backedge_count='2150558' iicount='2160' decompiles='9' profile_predicate_traps='5' predicate_traps='1' stamp='2.692'/>
<writer thread='14912'/>
<task_queued compile_id='1222' method='Pathologies runBranches (I)I' bytes='27' count='2167' backedge_count='2156576' iicount='2167' decompiles='9' profile_predicate_traps='5' predicate_traps='1' stamp='2.695' comment='tiered' hot_count='2167'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162fa98' compile_id='1219' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2167' backedge_count='2156576' iicount='2167' decompiles='9' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162fa98' compile_id='1219' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2175' backedge_count='2164768' iicount='2175' decompiles='9' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162fa98' compile_id='1219' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2183' backedge_count='2172960' iicount='2183' decompiles='9' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162fa98' compile_id='1219' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2191' backedge_count='2181152' iicount='2191' decompiles='9' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9162fa98' compile_id='1219' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2199' backedge_count='2189344' iicount='2199' decompiles='9' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1222' compiler='c2' level='4' entry='0x00007f1f98f3a2a0' size='2928' address='0x00007f1f98f3a110' relocation_offset='352' insts_offset='400' stub_offset='1456' scopes_data_offset='1504' scopes_pcs_offset='1656' dependencies_offset='2920' oops_offset='1480' metadata_offset='1488' method='Pathologies runBranches (I)I' bytes='27' count='2200' backedge_count='2190563' iicount='2200' decompiles='9' profile_predicate_traps='5' predicate_traps='1' stamp='2.703'/>
<make_not_entrant thread='14933' compile_id='1219' compiler='c1' level='3' stamp='2.703'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1222' compiler='c2' level='4' count='11' stamp='2.821'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='1640522' iicount='1640522' decompiles='5' unstable_if_traps='11' overflow_recompiles='6'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2200' backedge_count='2190563' iicount='2200' decompiles='9' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1222' compiler='c2' level='4' stamp='2.821'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1220' compiler='c2' level='4' count='12' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='6' stamp='2.821'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='1640522' iicount='1640522' decompiles='5' unstable_if_traps='12' overflow_recompiles='6'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1220' compiler='c2' level='4' stamp='2.821'/>
<task_queued compile_id='1223' method='Pathologies selectBranch (II)I' bytes='212' count='1640576' iicount='1640576' decompiles='6' unstable_if_traps='13' overflow_recompiles='7' level='3' stamp='2.821' comment='tiered' hot_count='1640576'/>
<task_queued compile_id='1224' method='Pathologies runBranches (I)I' bytes='27' count='2200' backedge_count='2191392' iicount='2200' decompiles='10' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.821' comment='tiered' hot_count='2200'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1221' compile_kind='osr' compiler='c2' level='4' count='13' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='7' stamp='2.821'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='1641349' iicount='1641349' decompiles='6' unstable_if_traps='13' overflow_recompiles='7'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2200' backedge_count='2191392' iicount='2200' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1221' compile_kind='osr' compiler='c2' level='4' stamp='2.821'/>
<writer thread='14935'/>
<nmethod compile_id='1223' compiler='c1' level='3' entry='0x00007f1f9162fee0' size='3880' address='0x00007f1f9162fc90' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1641676' iicount='1641677' decompiles='6' unstable_if_traps='14' overflow_recompiles='8' stamp='2.821'/>
<nmethod compile_id='1224' compiler='c1' level='3' entry='0x00007f1f91630dc0' size='1208' address='0x00007f1f91630c10' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='2202' backedge_count='2193563' iicount='2202' decompiles='11' profile_predicate_traps='5' predicate_traps='1' stamp='2.822'/>
<writer thread='14912'/>
<task_queued compile_id='1225' method='Pathologies selectBranch (II)I' bytes='212' count='1646592' iicount='1646592' decompiles='6' unstable_if_traps='14' overflow_recompiles='8' stamp='2.822' comment='tiered' hot_count='1646592'/>
<writer thread='14933'/>
<nmethod compile_id='1225' compiler='c2' level='4' entry='0x00007f1f98f3ae00' size='1064' address='0x00007f1f98f3ac90' relocation_offset='352' insts_offset='368' stub_offset='560' scopes_data_offset='600' scopes_pcs_offset='720' dependencies_offset='1056' oops_offset='584' metadata_offset='592' method='Pathologies selectBranch (II)I' bytes='212' count='1656519' iicount='1656519' decompiles='6' unstable_if_traps='14' overflow_recompiles='8' stamp='2.824'/>
<make_not_entrant thread='14933' compile_id='1223' compiler='c1' level='3' stamp='2.824'/>
<writer thread='14912'/>
<task_queued compile_id='1226' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2247' backedge_count='2238496' iicount='2247' decompiles='11' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.829' comment='tiered' hot_count='2238496'/>
<writer thread='14933'/>
<nmethod compile_id='1226' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f3b2a0' size='3856' address='0x00007f1f98f3b110' relocation_offset='352' insts_offset='400' stub_offset='1840' scopes_data_offset='1888' scopes_pcs_offset='2072' dependencies_offset='3848' oops_offset='1864' metadata_offset='1872' method='Pathologies runBranches (I)I' bytes='27' count='2321' backedge_count='2312563' iicount='2321' decompiles='11' profile_predicate_traps='5' predicate_traps='1' stamp='2.852'/>
<writer thread='14912'/>
<task_queued compile_id='1227' method='Pathologies runBranches (I)I' bytes='27' count='2329' backedge_count='2320416' iicount='2329' decompiles='11' profile_predicate_traps='5' predicate_traps='1' stamp='2.853' comment='tiered' hot_count='2329'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91630f18' compile_id='1224' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2329' backedge_count='2320416' iicount='2329' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91630f18' compile_id='1224' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2338' backedge_count='2328608' iicount='2338' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91630f18' compile_id='1224' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2346' backedge_count='2336800' iicount='2346' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91630f18' compile_id='1224' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2354' backedge_count='2344992' iicount='2354' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91630f18' compile_id='1224' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2362' backedge_count='2353184' iicount='2362' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91630f18' compile_id='1224' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2370' backedge_count='2361376' iicount='2370' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1227' compiler='c2' level='4' entry='0x00007f1f98f3c220' size='3112' address='0x00007f1f98f3c090' relocation_offset='352' insts_offset='400' stub_offset='1552' scopes_data_offset='1600' scopes_pcs_offset='1760' dependencies_offset='3104' oops_offset='1576' metadata_offset='1584' method='Pathologies runBranches (I)I' bytes='27' count='2372' backedge_count='2363569' iicount='2372' decompiles='11' profile_predicate_traps='5' predicate_traps='1' stamp='2.866'/>
<make_not_entrant thread='14933' compile_id='1224' compiler='c1' level='3' stamp='2.866'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1227' compiler='c2' level='4' count='14' stamp='3.006'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='1656519' iicount='1656519' decompiles='6' unstable_if_traps='14' overflow_recompiles='8'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2372' backedge_count='2363569' iicount='2372' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1227' compiler='c2' level='4' stamp='3.006'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1225' compiler='c2' level='4' count='15' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='8' stamp='3.006'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='1656519' iicount='1656519' decompiles='6' unstable_if_traps='15' overflow_recompiles='8'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1225' compiler='c2' level='4' stamp='3.006'/>
<task_queued compile_id='1228' method='Pathologies selectBranch (II)I' bytes='212' count='1656576' iicount='1656576' decompiles='7' unstable_if_traps='16' overflow_recompiles='9' level='3' stamp='3.006' comment='tiered' hot_count='1656576'/>
<writer thread='14935'/>
<nmethod compile_id='1228' compiler='c1' level='3' entry='0x00007f1f91631360' size='3880' address='0x00007f1f91631110' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1656576' iicount='1656576' decompiles='7' unstable_if_traps='16' overflow_recompiles='9' stamp='3.007'/>
<writer thread='14912'/>
<task_queued compile_id='1229' method='Pathologies runBranches (I)I' bytes='27' count='2372' backedge_count='2364448' iicount='2372' decompiles='12' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.007' comment='tiered' hot_count='2372'/>
<writer thread='14935'/>
<nmethod compile_id='1229' compiler='c1' level='3' entry='0x00007f1f91632240' size='1208' address='0x00007f1f91632090' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='2372' backedge_count='2364448' iicount='2372' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='3.007'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1226' compile_kind='osr' compiler='c2' level='4' count='16' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='9' stamp='3.007'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='1657396' iicount='1657396' decompiles='7' unstable_if_traps='16' overflow_recompiles='9'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2372' backedge_count='2364448' iicount='2372' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1226' compile_kind='osr' compiler='c2' level='4' stamp='3.007'/>
<task_queued compile_id='1230' method='Pathologies selectBranch (II)I' bytes='212' count='1662976' iicount='1662976' decompiles='7' unstable_if_traps='17' overflow_recompiles='10' stamp='3.008' comment='tiered' hot_count='1662976'/>
<writer thread='14933'/>
<nmethod compile_id='1230' compiler='c2' level='4' entry='0x00007f1f98f3ce80' size='1104' address='0x00007f1f98f3cd10' relocation_offset='352' insts_offset='368' stub_offset='560' scopes_data_offset='600' scopes_pcs_offset='728' dependencies_offset='1096' oops_offset='584' metadata_offset='592' method='Pathologies selectBranch (II)I' bytes='212' count='1662976' iicount='1662976' decompiles='7' unstable_if_traps='17' overflow_recompiles='10' stamp='3.009'/>
<make_not_entrant thread='14933' compile_id='1228' compiler='c1' level='3' stamp='3.009'/>
<writer thread='14912'/>
<task_queued compile_id='1231' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2418' backedge_count='2410528' iicount='2418' decompiles='13' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.015' comment='tiered' hot_count='2410528'/>
<writer thread='14933'/>
<nmethod compile_id='1231' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f3d320' size='3928' address='0x00007f1f98f3d190' relocation_offset='352' insts_offset='400' stub_offset='1808' scopes_data_offset='1856' scopes_pcs_offset='2048' dependencies_offset='3920' oops_offset='1832' metadata_offset='1840' method='Pathologies runBranches (I)I' bytes='27' count='2457' backedge_count='2449569' iicount='2457' decompiles='13' profile_predicate_traps='5' predicate_traps='1' stamp='3.028'/>
<writer thread='14912'/>
<task_queued compile_id='1232' method='Pathologies runBranches (I)I' bytes='27' count='2459' backedge_count='2451488' iicount='2459' decompiles='13' profile_predicate_traps='5' predicate_traps='1' stamp='3.028' comment='tiered' hot_count='2459'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2459' backedge_count='2451488' iicount='2459' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2468' backedge_count='2459680' iicount='2468' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2476' backedge_count='2467872' iicount='2476' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2484' backedge_count='2476064' iicount='2484' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2492' backedge_count='2484256' iicount='2492' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2500' backedge_count='2492448' iicount='2500' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2509' backedge_count='2500640' iicount='2509' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2517' backedge_count='2508832' iicount='2517' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2525' backedge_count='2517024' iicount='2525' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91632398' compile_id='1229' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2533' backedge_count='2525216' iicount='2533' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1232' compiler='c2' level='4' entry='0x00007f1f98f3e2a0' size='3136' address='0x00007f1f98f3e110' relocation_offset='352' insts_offset='400' stub_offset='1456' scopes_data_offset='1504' scopes_pcs_offset='1672' dependencies_offset='3128' oops_offset='1480' metadata_offset='1488' method='Pathologies runBranches (I)I' bytes='27' count='2540' backedge_count='2532579' iicount='2540' decompiles='13' profile_predicate_traps='5' predicate_traps='1' stamp='3.044'/>
<make_not_entrant thread='14933' compile_id='1229' compiler='c1' level='3' stamp='3.044'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1232' compiler='c2' level='4' count='17' stamp='3.184'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='1662976' iicount='1662976' decompiles='7' unstable_if_traps='17' overflow_recompiles='10'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2540' backedge_count='2532579' iicount='2540' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1232' compiler='c2' level='4' stamp='3.184'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1230' compiler='c2' level='4' count='18' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='10' stamp='3.184'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='1662976' iicount='1662976' decompiles='7' unstable_if_traps='18' overflow_recompiles='10'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1230' compiler='c2' level='4' stamp='3.184'/>
<task_queued compile_id='1233' method='Pathologies selectBranch (II)I' bytes='212' count='1663104' iicount='1663104' decompiles='8' unstable_if_traps='19' overflow_recompiles='11' level='3' stamp='3.184' comment='tiered' hot_count='1663104'/>
<writer thread='14935'/>
<nmethod compile_id='1233' compiler='c1' level='3' entry='0x00007f1f916327e0' size='3880' address='0x00007f1f91632590' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1663104' iicount='1663104' decompiles='8' unstable_if_traps='19' overflow_recompiles='11' stamp='3.188'/>
<writer thread='14912'/>
<task_queued compile_id='1234' method='Pathologies runBranches (I)I' bytes='27' count='2540' backedge_count='2533408' iicount='2540' decompiles='14' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.188' comment='tiered' hot_count='2540'/>
<writer thread='14935'/>
<nmethod compile_id='1234' compiler='c1' level='3' entry='0x00007f1f916336c0' size='1208' address='0x00007f1f91633510' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='2540' backedge_count='2533408' iicount='2540' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='3.188'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1231' compile_kind='osr' compiler='c2' level='4' count='19' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='11' stamp='3.188'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='1663803' iicount='1663803' decompiles='8' unstable_if_traps='19' overflow_recompiles='11'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2540' backedge_count='2533408' iicount='2540' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1231' compile_kind='osr' compiler='c2' level='4' stamp='3.188'/>
<task_queued compile_id='1235' method='Pathologies selectBranch (II)I' bytes='212' count='1669120' iicount='1669120' decompiles='8' unstable_if_traps='20' overflow_recompiles='12' stamp='3.189' comment='tiered' hot_count='1669120'/>
<writer thread='14933'/>
<nmethod compile_id='1235' compiler='c2' level='4' entry='0x00007f1f98f3ef00' size='1184' address='0x00007f1f98f3ed90' relocation_offset='352' insts_offset='368' stub_offset='592' scopes_data_offset='632' scopes_pcs_offset='776' dependencies_offset='1176' oops_offset='616' metadata_offset='624' method='Pathologies selectBranch (II)I' bytes='212' count='1669120' iicount='1669120' decompiles='8' unstable_if_traps='20' overflow_recompiles='12' stamp='3.189'/>
<make_not_entrant thread='14933' compile_id='1233' compiler='c1' level='3' stamp='3.190'/>
<writer thread='14912'/>
<task_queued compile_id='1236' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2581' backedge_count='2574368' iicount='2581' decompiles='15' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.198' comment='tiered' hot_count='2574368'/>
<writer thread='14933'/>
<nmethod compile_id='1236' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f3f420' size='4152' address='0x00007f1f98f3f290' relocation_offset='352' insts_offset='400' stub_offset='1872' scopes_data_offset='1920' scopes_pcs_offset='2128' dependencies_offset='4144' oops_offset='1896' metadata_offset='1904' method='Pathologies runBranches (I)I' bytes='27' count='2654' backedge_count='2647579' iicount='2654' decompiles='15' profile_predicate_traps='5' predicate_traps='1' stamp='3.224'/>
<writer thread='14912'/>
<task_queued compile_id='1237' method='Pathologies runBranches (I)I' bytes='27' count='2655' backedge_count='2648096' iicount='2655' decompiles='15' profile_predicate_traps='5' predicate_traps='1' stamp='3.224' comment='tiered' hot_count='2655'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2655' backedge_count='2648096' iicount='2655' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2663' backedge_count='2656288' iicount='2663' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2671' backedge_count='2664480' iicount='2671' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2680' backedge_count='2672672' iicount='2680' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2688' backedge_count='2680864' iicount='2688' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2696' backedge_count='2689056' iicount='2696' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2704' backedge_count='2697248' iicount='2704' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2712' backedge_count='2705440' iicount='2712' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633818' compile_id='1234' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2721' backedge_count='2713632' iicount='2721' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1237' compiler='c2' level='4' entry='0x00007f1f98f404a0' size='3336' address='0x00007f1f98f40310' relocation_offset='352' insts_offset='400' stub_offset='1520' scopes_data_offset='1568' scopes_pcs_offset='1744' dependencies_offset='3328' oops_offset='1544' metadata_offset='1552' method='Pathologies runBranches (I)I' bytes='27' count='2724' backedge_count='2717588' iicount='2724' decompiles='15' profile_predicate_traps='5' predicate_traps='1' stamp='3.239'/>
<make_not_entrant thread='14933' compile_id='1234' compiler='c1' level='3' stamp='3.239'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1237' compiler='c2' level='4' count='20' stamp='3.364'>
<jvms bci='92' method='Pathologies selectBranch (II)I' bytes='212' count='1669120' iicount='1669120' decompiles='8' unstable_if_traps='20' overflow_recompiles='12'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2724' backedge_count='2717588' iicount='2724' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1237' compiler='c2' level='4' stamp='3.364'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1235' compiler='c2' level='4' count='21' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='12' stamp='3.364'>
<jvms bci='92' method='Pathologies selectBranch (II)I' bytes='212' count='1669120' iicount='1669120' decompiles='8' unstable_if_traps='21' overflow_recompiles='12'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1235' compiler='c2' level='4' stamp='3.364'/>
<task_queued compile_id='1240' method='Pathologies selectBranch (II)I' bytes='212' count='1669248' iicount='1669248' decompiles='9' unstable_if_traps='22' overflow_recompiles='13' level='3' stamp='3.365' comment='tiered' hot_count='1669248'/>
<task_queued compile_id='1241' method='Pathologies runBranches (I)I' bytes='27' count='2724' backedge_count='2717728' iicount='2724' decompiles='16' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.368' comment='tiered' hot_count='2724'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1236' compile_kind='osr' compiler='c2' level='4' count='22' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='13' stamp='3.368'>
<jvms bci='92' method='Pathologies selectBranch (II)I' bytes='212' count='1669258' iicount='1669258' decompiles='9' unstable_if_traps='22' overflow_recompiles='13'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2724' backedge_count='2717728' iicount='2724' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1236' compile_kind='osr' compiler='c2' level='4' stamp='3.368'/>
<writer thread='14935'/>
<nmethod compile_id='1241' compiler='c1' level='3' entry='0x00007f1f91633bc0' size='1208' address='0x00007f1f91633a10' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='2724' backedge_count='2718588' iicount='2725' decompiles='17' profile_predicate_traps='5' predicate_traps='1' stamp='3.368'/>
<nmethod compile_id='1240' compiler='c1' level='3' entry='0x00007f1f91634160' size='3880' address='0x00007f1f91633f10' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1671140' iicount='1671141' decompiles='9' unstable_if_traps='23' overflow_recompiles='14' stamp='3.368'/>
<writer thread='14912'/>
<task_queued compile_id='1242' method='Pathologies selectBranch (II)I' bytes='212' count='1675264' iicount='1675264' decompiles='9' unstable_if_traps='23' overflow_recompiles='14' stamp='3.369' comment='tiered' hot_count='1675264'/>
<writer thread='14933'/>
<nmethod compile_id='1242' compiler='c2' level='4' entry='0x00007f1f98f41800' size='1224' address='0x00007f1f98f41690' relocation_offset='352' insts_offset='368' stub_offset='592' scopes_data_offset='632' scopes_pcs_offset='784' dependencies_offset='1216' oops_offset='616' metadata_offset='624' method='Pathologies selectBranch (II)I' bytes='212' count='1681117' iicount='1681117' decompiles='9' unstable_if_traps='23' overflow_recompiles='14' stamp='3.369'/>
<make_not_entrant thread='14933' compile_id='1240' compiler='c1' level='3' stamp='3.369'/>
<writer thread='14912'/>
<task_queued compile_id='1243' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2769' backedge_count='2762784' iicount='2769' decompiles='17' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.374' comment='tiered' hot_count='2762784'/>
<writer thread='14933'/>
<nmethod compile_id='1243' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f41d20' size='4328' address='0x00007f1f98f41b90' relocation_offset='352' insts_offset='400' stub_offset='1840' scopes_data_offset='1888' scopes_pcs_offset='2112' dependencies_offset='4320' oops_offset='1864' metadata_offset='1872' method='Pathologies runBranches (I)I' bytes='27' count='2827' backedge_count='2821588' iicount='2827' decompiles='17' profile_predicate_traps='5' predicate_traps='1' stamp='3.385'/>
<writer thread='14912'/>
<task_queued compile_id='1244' method='Pathologies runBranches (I)I' bytes='27' count='2834' backedge_count='2828320' iicount='2834' decompiles='17' profile_predicate_traps='5' predicate_traps='1' stamp='3.386' comment='tiered' hot_count='2834'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633d18' compile_id='1241' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2834' backedge_count='2828320' iicount='2834' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633d18' compile_id='1241' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2842' backedge_count='2836512' iicount='2842' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633d18' compile_id='1241' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2851' backedge_count='2844704' iicount='2851' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633d18' compile_id='1241' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2859' backedge_count='2852896' iicount='2859' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633d18' compile_id='1241' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2867' backedge_count='2861088' iicount='2867' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633d18' compile_id='1241' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2875' backedge_count='2869280' iicount='2875' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633d18' compile_id='1241' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2883' backedge_count='2877472' iicount='2883' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91633d18' compile_id='1241' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2892' backedge_count='2885664' iicount='2892' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1244' compiler='c2' level='4' entry='0x00007f1f98f42e20' size='3632' address='0x00007f1f98f42c90' relocation_offset='352' insts_offset='400' stub_offset='1680' scopes_data_offset='1728' scopes_pcs_offset='1928' dependencies_offset='3624' oops_offset='1704' metadata_offset='1712' method='Pathologies runBranches (I)I' bytes='27' count='2892' backedge_count='2886596' iicount='2892' decompiles='17' profile_predicate_traps='5' predicate_traps='1' stamp='3.400'/>
<make_not_entrant thread='14933' compile_id='1241' compiler='c1' level='3' stamp='3.400'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1244' compiler='c2' level='4' count='23' stamp='3.540'>
<jvms bci='103' method='Pathologies selectBranch (II)I' bytes='212' count='1681117' iicount='1681117' decompiles='9' unstable_if_traps='23' overflow_recompiles='14'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2892' backedge_count='2886596' iicount='2892' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1244' compiler='c2' level='4' stamp='3.540'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1242' compiler='c2' level='4' count='24' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='14' stamp='3.540'>
<jvms bci='103' method='Pathologies selectBranch (II)I' bytes='212' count='1681117' iicount='1681117' decompiles='9' unstable_if_traps='24' overflow_recompiles='14'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1242' compiler='c2' level='4' stamp='3.540'/>
<task_queued compile_id='1245' method='Pathologies selectBranch (II)I' bytes='212' count='1681152' iicount='1681152' decompiles='10' unstable_if_traps='25' overflow_recompiles='15' level='3' stamp='3.540' comment='tiered' hot_count='1681152'/>
<task_queued compile_id='1246' method='Pathologies runBranches (I)I' bytes='27' count='2892' backedge_count='2886688' iicount='2892' decompiles='18' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.540' comment='tiered' hot_count='2892'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1243' compile_kind='osr' compiler='c2' level='4' count='25' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='15' stamp='3.540'>
<jvms bci='103' method='Pathologies selectBranch (II)I' bytes='212' count='1681207' iicount='1681207' decompiles='10' unstable_if_traps='25' overflow_recompiles='15'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2892' backedge_count='2886688' iicount='2892' decompiles='18' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1243' compile_kind='osr' compiler='c2' level='4' stamp='3.540'/>
<writer thread='14935'/>
<nmethod compile_id='1246' compiler='c1' level='3' entry='0x00007f1f91635040' size='1208' address='0x00007f1f91634e90' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='2895' backedge_count='2890596' iicount='2895' decompiles='19' profile_predicate_traps='5' predicate_traps='1' stamp='3.542'/>
<nmethod compile_id='1245' compiler='c1' level='3' entry='0x00007f1f916355e0' size='3880' address='0x00007f1f91635390' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1685114' iicount='1685114' decompiles='10' unstable_if_traps='26' overflow_recompiles='16' stamp='3.542'/>
<writer thread='14912'/>
<task_queued compile_id='1247' method='Pathologies selectBranch (II)I' bytes='212' count='1686528' iicount='1686528' decompiles='10' unstable_if_traps='26' overflow_recompiles='16' stamp='3.544' comment='tiered' hot_count='1686528'/>
<writer thread='14933'/>
<nmethod compile_id='1247' compiler='c2' level='4' entry='0x00007f1f98f43c80' size='1272' address='0x00007f1f98f43b10' relocation_offset='352' insts_offset='368' stub_offset='592' scopes_data_offset='632' scopes_pcs_offset='800' dependencies_offset='1264' oops_offset='616' metadata_offset='624' method='Pathologies selectBranch (II)I' bytes='212' count='1693114' iicount='1693114' decompiles='10' unstable_if_traps='26' overflow_recompiles='16' stamp='3.545'/>
<make_not_entrant thread='14933' compile_id='1245' compiler='c1' level='3' stamp='3.545'/>
<writer thread='14912'/>
<task_queued compile_id='1248' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2940' backedge_count='2934816' iicount='2940' decompiles='19' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.550' comment='tiered' hot_count='2934816'/>
<writer thread='14933'/>
<nmethod compile_id='1248' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f44220' size='4544' address='0x00007f1f98f44090' relocation_offset='352' insts_offset='400' stub_offset='1904' scopes_data_offset='1952' scopes_pcs_offset='2184' dependencies_offset='4536' oops_offset='1928' metadata_offset='1936' method='Pathologies runBranches (I)I' bytes='27' count='3045' backedge_count='3040596' iicount='3045' decompiles='19' profile_predicate_traps='5' predicate_traps='1' stamp='3.565'/>
<writer thread='14912'/>
<task_queued compile_id='1249' method='Pathologies runBranches (I)I' bytes='27' count='3046' backedge_count='3041312' iicount='3046' decompiles='19' profile_predicate_traps='5' predicate_traps='1' stamp='3.565' comment='tiered' hot_count='3046'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3046' backedge_count='3041312' iicount='3046' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3054' backedge_count='3049504' iicount='3054' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3063' backedge_count='3057696' iicount='3063' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3071' backedge_count='3065888' iicount='3071' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3079' backedge_count='3074080' iicount='3079' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3087' backedge_count='3082272' iicount='3087' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3095' backedge_count='3090464' iicount='3095' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3104' backedge_count='3098656' iicount='3104' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3112' backedge_count='3106848' iicount='3112' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91635198' compile_id='1246' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3120' backedge_count='3115040' iicount='3120' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1249' compiler='c2' level='4' entry='0x00007f1f98f45420' size='3784' address='0x00007f1f98f45290' relocation_offset='352' insts_offset='400' stub_offset='1712' scopes_data_offset='1760' scopes_pcs_offset='1968' dependencies_offset='3776' oops_offset='1736' metadata_offset='1744' method='Pathologies runBranches (I)I' bytes='27' count='3123' backedge_count='3118606' iicount='3123' decompiles='19' profile_predicate_traps='5' predicate_traps='1' stamp='3.587'/>
<make_not_entrant thread='14933' compile_id='1246' compiler='c1' level='3' stamp='3.587'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1249' compiler='c2' level='4' count='26' stamp='3.710'>
<jvms bci='114' method='Pathologies selectBranch (II)I' bytes='212' count='1693114' iicount='1693114' decompiles='10' unstable_if_traps='26' overflow_recompiles='16'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3123' backedge_count='3118606' iicount='3123' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1249' compiler='c2' level='4' stamp='3.710'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1247' compiler='c2' level='4' count='27' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='16' stamp='3.710'>
<jvms bci='114' method='Pathologies selectBranch (II)I' bytes='212' count='1693114' iicount='1693114' decompiles='10' unstable_if_traps='27' overflow_recompiles='16'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1247' compiler='c2' level='4' stamp='3.710'/>
<task_queued compile_id='1250' method='Pathologies selectBranch (II)I' bytes='212' count='1693184' iicount='1693184' decompiles='11' unstable_if_traps='28' overflow_recompiles='17' level='3' stamp='3.710' comment='tiered' hot_count='1693184'/>
<task_queued compile_id='1251' method='Pathologies runBranches (I)I' bytes='27' count='3123' backedge_count='3119136' iicount='3123' decompiles='20' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.710' comment='tiered' hot_count='3123'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1248' compile_kind='osr' compiler='c2' level='4' count='28' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='17' stamp='3.710'>
<jvms bci='114' method='Pathologies selectBranch (II)I' bytes='212' count='1693642' iicount='1693642' decompiles='11' unstable_if_traps='28' overflow_recompiles='17'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3123' backedge_count='3119136' iicount='3123' decompiles='20' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1248' compile_kind='osr' compiler='c2' level='4' stamp='3.710'/>
<writer thread='14935'/>
<nmethod compile_id='1251' compiler='c1' level='3' entry='0x00007f1f916364c0' size='1208' address='0x00007f1f91636310' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='3128' backedge_count='3124606' iicount='3128' decompiles='21' profile_predicate_traps='5' predicate_traps='1' stamp='3.712'/>
<nmethod compile_id='1250' compiler='c1' level='2' entry='0x00007f1f91636a40' size='2984' address='0x00007f1f91636810' relocation_offset='352' insts_offset='560' stub_offset='1936' scopes_data_offset='2000' scopes_pcs_offset='2272' dependencies_offset='2976' oops_offset='1984' metadata_offset='1992' method='Pathologies selectBranch (II)I' bytes='212' count='1699111' iicount='1699111' decompiles='11' unstable_if_traps='29' overflow_recompiles='18' stamp='3.712'/>
<writer thread='14912'/>
<task_queued compile_id='1252' method='Pathologies selectBranch (II)I' bytes='212' count='1701159' iicount='1701159' decompiles='11' unstable_if_traps='29' overflow_recompiles='18' stamp='3.714' comment='tiered' hot_count='1701159'/>
<writer thread='14933'/>
<nmethod compile_id='1252' compiler='c2' level='4' entry='0x00007f1f98f46300' size='1344' address='0x00007f1f98f46190' relocation_offset='352' insts_offset='368' stub_offset='624' scopes_data_offset='664' scopes_pcs_offset='840' dependencies_offset='1336' oops_offset='648' metadata_offset='656' method='Pathologies selectBranch (II)I' bytes='212' count='1708111' iicount='1708111' decompiles='11' unstable_if_traps='29' overflow_recompiles='18' stamp='3.715'/>
<make_not_entrant thread='14933' compile_id='1250' compiler='c1' level='2' stamp='3.715'/>
<writer thread='14912'/>
<task_queued compile_id='1253' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3168' backedge_count='3164192' iicount='3168' decompiles='21' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.718' comment='tiered' hot_count='3164192'/>
<writer thread='14933'/>
<nmethod compile_id='1253' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f468a0' size='4816' address='0x00007f1f98f46710' relocation_offset='352' insts_offset='400' stub_offset='2032' scopes_data_offset='2080' scopes_pcs_offset='2328' dependencies_offset='4808' oops_offset='2056' metadata_offset='2064' method='Pathologies runBranches (I)I' bytes='27' count='3315' backedge_count='3311606' iicount='3315' decompiles='21' profile_predicate_traps='5' predicate_traps='1' stamp='3.738'/>
<writer thread='14912'/>
<task_queued compile_id='1254' method='Pathologies runBranches (I)I' bytes='27' count='3316' backedge_count='3311648' iicount='3316' decompiles='21' profile_predicate_traps='5' predicate_traps='1' stamp='3.738' comment='tiered' hot_count='3316'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3316' backedge_count='3311648' iicount='3316' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3324' backedge_count='3319840' iicount='3324' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3332' backedge_count='3328032' iicount='3332' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3340' backedge_count='3336224' iicount='3340' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3348' backedge_count='3344416' iicount='3348' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3356' backedge_count='3352608' iicount='3356' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3365' backedge_count='3360800' iicount='3365' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3373' backedge_count='3368992' iicount='3373' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3381' backedge_count='3377184' iicount='3381' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3389' backedge_count='3385376' iicount='3389' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3397' backedge_count='3393568' iicount='3397' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3406' backedge_count='3401760' iicount='3406' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3414' backedge_count='3409952' iicount='3414' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3422' backedge_count='3418144' iicount='3422' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91636618' compile_id='1251' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3430' backedge_count='3426336' iicount='3430' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1254' compiler='c2' level='4' entry='0x00007f1f98f47ba0' size='4056' address='0x00007f1f98f47a10' relocation_offset='352' insts_offset='400' stub_offset='1840' scopes_data_offset='1888' scopes_pcs_offset='2112' dependencies_offset='4048' oops_offset='1864' metadata_offset='1872' method='Pathologies runBranches (I)I' bytes='27' count='3437' backedge_count='3433621' iicount='3437' decompiles='21' profile_predicate_traps='5' predicate_traps='1' stamp='3.755'/>
<make_not_entrant thread='14933' compile_id='1251' compiler='c1' level='3' stamp='3.755'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1254' compiler='c2' level='4' count='29' stamp='3.919'>
<jvms bci='125' method='Pathologies selectBranch (II)I' bytes='212' count='1708111' iicount='1708111' decompiles='11' unstable_if_traps='29' overflow_recompiles='18'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3437' backedge_count='3433621' iicount='3437' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1254' compiler='c2' level='4' stamp='3.919'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1252' compiler='c2' level='4' count='30' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='18' stamp='3.919'>
<jvms bci='125' method='Pathologies selectBranch (II)I' bytes='212' count='1708111' iicount='1708111' decompiles='11' unstable_if_traps='30' overflow_recompiles='18'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1252' compiler='c2' level='4' stamp='3.919'/>
<task_queued compile_id='1255' method='Pathologies selectBranch (II)I' bytes='212' count='1708200' iicount='1708200' decompiles='12' unstable_if_traps='31' overflow_recompiles='19' level='3' stamp='3.919' comment='tiered' hot_count='1708200'/>
<task_queued compile_id='1256' method='Pathologies runBranches (I)I' bytes='27' count='3437' backedge_count='3434528' iicount='3437' decompiles='22' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.921' comment='tiered' hot_count='3437'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1253' compile_kind='osr' compiler='c2' level='4' count='31' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='19' stamp='3.921'>
<jvms bci='125' method='Pathologies selectBranch (II)I' bytes='212' count='1709016' iicount='1709016' decompiles='12' unstable_if_traps='31' overflow_recompiles='19'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3437' backedge_count='3434528' iicount='3437' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1253' compile_kind='osr' compiler='c2' level='4' stamp='3.921'/>
<writer thread='14935'/>
<nmethod compile_id='1256' compiler='c1' level='3' entry='0x00007f1f916375c0' size='1208' address='0x00007f1f91637410' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='3442' backedge_count='3439621' iicount='3442' decompiles='23' profile_predicate_traps='5' predicate_traps='1' stamp='3.923'/>
<nmethod compile_id='1255' compiler='c1' level='2' entry='0x00007f1f91637b40' size='2984' address='0x00007f1f91637910' relocation_offset='352' insts_offset='560' stub_offset='1936' scopes_data_offset='2000' scopes_pcs_offset='2272' dependencies_offset='2976' oops_offset='1984' metadata_offset='1992' method='Pathologies selectBranch (II)I' bytes='212' count='1714108' iicount='1714108' decompiles='12' unstable_if_traps='32' overflow_recompiles='20' stamp='3.923'/>
<writer thread='14912'/>
<task_queued compile_id='1257' method='Pathologies selectBranch (II)I' bytes='212' count='1715348' iicount='1715348' decompiles='12' unstable_if_traps='32' overflow_recompiles='20' stamp='3.924' comment='tiered' hot_count='1715348'/>
<writer thread='14933'/>
<nmethod compile_id='1257' compiler='c2' level='4' entry='0x00007f1f98f48b80' size='1384' address='0x00007f1f98f48a10' relocation_offset='352' insts_offset='368' stub_offset='624' scopes_data_offset='664' scopes_pcs_offset='848' dependencies_offset='1376' oops_offset='648' metadata_offset='656' method='Pathologies selectBranch (II)I' bytes='212' count='1715348' iicount='1715348' decompiles='12' unstable_if_traps='32' overflow_recompiles='20' stamp='3.925'/>
<make_not_entrant thread='14933' compile_id='1255' compiler='c1' level='2' stamp='3.925'/>
<writer thread='14912'/>
<task_queued compile_id='1258' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3478' backedge_count='3475488' iicount='3478' decompiles='23' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.935' comment='tiered' hot_count='3475488'/>
<writer thread='14933'/>
<nmethod compile_id='1258' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f49120' size='4912' address='0x00007f1f98f48f90' relocation_offset='352' insts_offset='400' stub_offset='2032' scopes_data_offset='2080' scopes_pcs_offset='2328' dependencies_offset='4904' oops_offset='2056' metadata_offset='2064' method='Pathologies runBranches (I)I' bytes='27' count='3535' backedge_count='3532621' iicount='3535' decompiles='23' profile_predicate_traps='5' predicate_traps='1' stamp='3.964'/>
<writer thread='14912'/>
<task_queued compile_id='1259' method='Pathologies runBranches (I)I' bytes='27' count='3536' backedge_count='3532832' iicount='3536' decompiles='23' profile_predicate_traps='5' predicate_traps='1' stamp='3.965' comment='tiered' hot_count='3536'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3536' backedge_count='3532832' iicount='3536' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3544' backedge_count='3541024' iicount='3544' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3552' backedge_count='3549216' iicount='3552' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3560' backedge_count='3557408' iicount='3560' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3568' backedge_count='3565600' iicount='3568' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3577' backedge_count='3573792' iicount='3577' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3585' backedge_count='3581984' iicount='3585' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3593' backedge_count='3590176' iicount='3593' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91637718' compile_id='1256' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3601' backedge_count='3598368' iicount='3601' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1259' compiler='c2' level='4' entry='0x00007f1f98f4a4a0' size='4192' address='0x00007f1f98f4a310' relocation_offset='352' insts_offset='400' stub_offset='1872' scopes_data_offset='1920' scopes_pcs_offset='2152' dependencies_offset='4184' oops_offset='1896' metadata_offset='1904' method='Pathologies runBranches (I)I' bytes='27' count='3607' backedge_count='3604630' iicount='3607' decompiles='23' profile_predicate_traps='5' predicate_traps='1' stamp='4.002'/>
<make_not_entrant thread='14933' compile_id='1256' compiler='c1' level='3' stamp='4.002'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1259' compiler='c2' level='4' count='32' stamp='4.229'>
<jvms bci='136' method='Pathologies selectBranch (II)I' bytes='212' count='1715348' iicount='1715348' decompiles='12' unstable_if_traps='32' overflow_recompiles='20'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3607' backedge_count='3604630' iicount='3607' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1259' compiler='c2' level='4' stamp='4.229'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1257' compiler='c2' level='4' count='33' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='20' stamp='4.229'>
<jvms bci='136' method='Pathologies selectBranch (II)I' bytes='212' count='1715348' iicount='1715348' decompiles='12' unstable_if_traps='33' overflow_recompiles='20'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1257' compiler='c2' level='4' stamp='4.229'/>
<task_queued compile_id='1260' method='Pathologies selectBranch (II)I' bytes='212' count='1715456' iicount='1715456' decompiles='13' unstable_if_traps='34' overflow_recompiles='21' level='3' stamp='4.229' comment='tiered' hot_count='1715456'/>
<task_queued compile_id='1261' method='Pathologies runBranches (I)I' bytes='27' count='3607' backedge_count='3605536' iicount='3607' decompiles='24' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='4.230' comment='tiered' hot_count='3607'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1258' compile_kind='osr' compiler='c2' level='4' count='34' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='21' stamp='4.230'>
<jvms bci='136' method='Pathologies selectBranch (II)I' bytes='212' count='1716252' iicount='1716252' decompiles='13' unstable_if_traps='34' overflow_recompiles='21'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3607' backedge_count='3605536' iicount='3607' decompiles='24' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1258' compile_kind='osr' compiler='c2' level='4' stamp='4.230'/>
<writer thread='14935'/>
<nmethod compile_id='1260' compiler='c1' level='3' entry='0x00007f1f91638760' size='3880' address='0x00007f1f91638510' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1716361' iicount='1716362' decompiles='13' unstable_if_traps='35' overflow_recompiles='22' stamp='4.230'/>
<nmethod compile_id='1261' compiler='c1' level='3' entry='0x00007f1f91639640' size='1208' address='0x00007f1f91639490' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='3609' backedge_count='3607340' iicount='3609' decompiles='25' profile_predicate_traps='5' predicate_traps='1' stamp='4.230'/>
<writer thread='14912'/>
<task_queued compile_id='1262' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3609' backedge_count='3607584' iicount='3609' decompiles='25' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='4.230' comment='tiered' hot_count='3607584'/>
<writer thread='14935'/>
<nmethod compile_id='1262' compile_kind='osr' compiler='c1' level='3' entry='0x00007f1f91639b40' size='1296' address='0x00007f1f91639990' relocation_offset='352' insts_offset='432' stub_offset='912' scopes_data_offset='992' scopes_pcs_offset='1080' dependencies_offset='1288' oops_offset='976' metadata_offset='984' method='Pathologies runBranches (I)I' bytes='27' count='3610' backedge_count='3608630' iicount='3610' decompiles='25' profile_predicate_traps='5' predicate_traps='1' stamp='4.231'/>
<writer thread='14912'/>
<task_queued compile_id='1263' method='Pathologies selectBranch (II)I' bytes='212' count='1721344' iicount='1721344' decompiles='13' unstable_if_traps='35' overflow_recompiles='22' stamp='4.231' comment='tiered' hot_count='1721344'/>
<writer thread='14933'/>
<nmethod compile_id='1263' compiler='c2' level='4' entry='0x00007f1f98f4b500' size='1456' address='0x00007f1f98f4b390' relocation_offset='352' insts_offset='368' stub_offset='656' scopes_data_offset='696' scopes_pcs_offset='888' dependencies_offset='1448' oops_offset='680' metadata_offset='688' method='Pathologies selectBranch (II)I' bytes='212' count='1726336' iicount='1726336' decompiles='13' unstable_if_traps='35' overflow_recompiles='22' stamp='4.233'/>
<make_not_entrant thread='14933' compile_id='1260' compiler='c1' level='3' stamp='4.233'/>
<writer thread='14912'/>
<task_queued compile_id='1264' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3649' backedge_count='3647520' iicount='3649' decompiles='25' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='4.241' comment='tiered' hot_count='3647520'/>
<writer thread='14933'/>
<nmethod compile_id='1264' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f4bb20' size='5104' address='0x00007f1f98f4b990' relocation_offset='352' insts_offset='400' stub_offset='2064' scopes_data_offset='2112' scopes_pcs_offset='2376' dependencies_offset='5096' oops_offset='2088' metadata_offset='2096' method='Pathologies runBranches (I)I' bytes='27' count='3722' backedge_count='3720630' iicount='3722' decompiles='25' profile_predicate_traps='5' predicate_traps='1' stamp='4.271'/>
<make_not_entrant thread='14933' compile_id='1262' compile_kind='osr' compiler='c1' level='3' stamp='4.271'/>
<writer thread='14912'/>
<task_queued compile_id='1265' method='Pathologies runBranches (I)I' bytes='27' count='3723' backedge_count='3721248' iicount='3723' decompiles='25' profile_predicate_traps='5' predicate_traps='1' stamp='4.271' comment='tiered' hot_count='3723'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91639798' compile_id='1261' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3723' backedge_count='3721248' iicount='3723' decompiles='25' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91639798' compile_id='1261' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3731' backedge_count='3729440' iicount='3731' decompiles='25' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91639798' compile_id='1261' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3739' backedge_count='3737632' iicount='3739' decompiles='25' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91639798' compile_id='1261' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3748' backedge_count='3745824' iicount='3748' decompiles='25' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91639798' compile_id='1261' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3756' backedge_count='3754016' iicount='3756' decompiles='25' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91639798' compile_id='1261' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3764' backedge_count='3762208' iicount='3764' decompiles='25' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1265' compiler='c2' level='4' entry='0x00007f1f98f4cf20' size='2696' address='0x00007f1f98f4cd90' relocation_offset='352' insts_offset='400' stub_offset='1328' scopes_data_offset='1376' scopes_pcs_offset='1616' dependencies_offset='2688' oops_offset='1352' metadata_offset='1360' method='Pathologies runBranches (I)I' bytes='27' count='3767' backedge_count='3765636' iicount='3767' decompiles='25' profile_predicate_traps='5' predicate_traps='1' stamp='4.293'/>
<make_not_entrant thread='14933' compile_id='1261' compiler='c1' level='3' stamp='4.293'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1265' compiler='c2' level='4' count='35' stamp='4.451'>
<jvms bci='147' method='Pathologies selectBranch (II)I' bytes='212' count='1726336' iicount='1726336' decompiles='13' unstable_if_traps='35' overflow_recompiles='22'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3767' backedge_count='3765636' iicount='3767' decompiles='25' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1265' compiler='c2' level='4' stamp='4.451'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1263' compiler='c2' level='4' count='36' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='22' stamp='4.451'>
<jvms bci='147' method='Pathologies selectBranch (II)I' bytes='212' count='1726336' iicount='1726336' decompiles='13' unstable_if_traps='36' overflow_recompiles='22'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1263' compiler='c2' level='4' stamp='4.451'/>
<task_queued compile_id='1266' method='Pathologies selectBranch (II)I' bytes='212' count='1726464' iicount='1726464' decompiles='14' unstable_if_traps='37' overflow_recompiles='23' level='3' stamp='4.451' comment='tiered' hot_count='1726464'/>
<task_queued compile_id='1267' method='Pathologies runBranches (I)I' bytes='27' count='3767' backedge_count='3766304' iicount='3767' decompiles='26' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='4.451' comment='tiered' hot_count='3767'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1264' compile_kind='osr' compiler='c2' level='4' count='37' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='23' stamp='4.451'>
<jvms bci='147' method='Pathologies selectBranch (II)I' bytes='212' count='1727002' iicount='1727002' decompiles='14' unstable_if_traps='37' overflow_recompiles='23'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3767' backedge_count='3766304' iicount='3767' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1264' compile_kind='osr' compiler='c2' level='4' stamp='4.451'/>
<writer thread='14935'/>
<nmethod compile_id='1266' compiler='c1' level='3' entry='0x00007f1f9163a160' size='3880' address='0x00007f1f91639f10' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1727709' iicount='1727709' decompiles='14' unstable_if_traps='38' overflow_recompiles='24' stamp='4.452'/>
<nmethod compile_id='1267' compiler='c1' level='3' entry='0x00007f1f9163b040' size='1208' address='0x00007f1f9163ae90' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='3769' backedge_count='3768636' iicount='3769' decompiles='27' profile_predicate_traps='5' predicate_traps='1' stamp='4.452'/>
<writer thread='14912'/>
<task_queued compile_id='1268' method='Pathologies selectBranch (II)I' bytes='212' count='1732608' iicount='1732608' decompiles='14' unstable_if_traps='38' overflow_recompiles='24' stamp='4.453' comment='tiered' hot_count='1732608'/>
<writer thread='14933'/>
<nmethod compile_id='1268' compiler='c2' level='4' entry='0x00007f1f98f4da00' size='1536' address='0x00007f1f98f4d890' relocation_offset='352' insts_offset='368' stub_offset='688' scopes_data_offset='728' scopes_pcs_offset='936' dependencies_offset='1528' oops_offset='712' metadata_offset='720' method='Pathologies selectBranch (II)I' bytes='212' count='1743333' iicount='1743333' decompiles='14' unstable_if_traps='38' overflow_recompiles='24' stamp='4.457'/>
<make_not_entrant thread='14933' compile_id='1266' compiler='c1' level='3' stamp='4.457'/>
<writer thread='14912'/>
<task_queued compile_id='1269' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3812' backedge_count='3811360' iicount='3812' decompiles='27' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='4.461' comment='tiered' hot_count='3811360'/>
<writer thread='14933'/>
<nmethod compile_id='1269' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f4e0a0' size='3160' address='0x00007f1f98f4df10' relocation_offset='352' insts_offset='400' stub_offset='1488' scopes_data_offset='1536' scopes_pcs_offset='1792' dependencies_offset='3152' oops_offset='1512' metadata_offset='1520' method='Pathologies runBranches (I)I' bytes='27' count='3872' backedge_count='3871636' iicount='3872' decompiles='27' profile_predicate_traps='5' predicate_traps='1' stamp='4.476'/>
<writer thread='14912'/>
<task_queued compile_id='1270' method='Pathologies runBranches (I)I' bytes='27' count='3878' backedge_count='3876896' iicount='3878' decompiles='27' profile_predicate_traps='5' predicate_traps='1' stamp='4.477' comment='tiered' hot_count='3878'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163b198' compile_id='1267' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3878' backedge_count='3876896' iicount='3878' decompiles='27' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163b198' compile_id='1267' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3886' backedge_count='3885088' iicount='3886' decompiles='27' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163b198' compile_id='1267' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3894' backedge_count='3893280' iicount='3894' decompiles='27' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1270' compiler='c2' level='4' entry='0x00007f1f98f4ed20' size='2768' address='0x00007f1f98f4eb90' relocation_offset='352' insts_offset='400' stub_offset='1360' scopes_data_offset='1408' scopes_pcs_offset='1656' dependencies_offset='2760' oops_offset='1384' metadata_offset='1392' method='Pathologies runBranches (I)I' bytes='27' count='3894' backedge_count='3893639' iicount='3894' decompiles='27' profile_predicate_traps='5' predicate_traps='1' stamp='4.492'/>
<make_not_entrant thread='14933' compile_id='1267' compiler='c1' level='3' stamp='4.492'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1270' compiler='c2' level='4' count='38' stamp='4.693'>
<jvms bci='158' method='Pathologies selectBranch (II)I' bytes='212' count='1743333' iicount='1743333' decompiles='14' unstable_if_traps='38' overflow_recompiles='24'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3894' backedge_count='3893639' iicount='3894' decompiles='27' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1270' compiler='c2' level='4' stamp='4.693'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1268' compiler='c2' level='4' count='39' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='24' stamp='4.693'>
<jvms bci='158' method='Pathologies selectBranch (II)I' bytes='212' count='1743333' iicount='1743333' decompiles='14' unstable_if_traps='39' overflow_recompiles='24'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1268' compiler='c2' level='4' stamp='4.693'/>
<task_queued compile_id='1271' method='Pathologies selectBranch (II)I' bytes='212' count='1743360' iicount='1743360' decompiles='15' unstable_if_traps='40' overflow_recompiles='25' level='3' stamp='4.693' comment='tiered' hot_count='1743360'/>
<task_queued compile_id='1272' method='Pathologies runBranches (I)I' bytes='27' count='3894' backedge_count='3894304' iicount='3894' decompiles='28' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='4.694' comment='tiered' hot_count='3894'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1269' compile_kind='osr' compiler='c2' level='4' count='40' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='25' stamp='4.694'>
<jvms bci='158' method='Pathologies selectBranch (II)I' bytes='212' count='1743996' iicount='1743996' decompiles='15' unstable_if_traps='40' overflow_recompiles='25'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3894' backedge_count='3894304' iicount='3894' decompiles='28' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1269' compile_kind='osr' compiler='c2' level='4' stamp='4.694'/>
<writer thread='14935'/>
<nmethod compile_id='1271' compiler='c1' level='3' entry='0x00007f1f9163b5e0' size='3880' address='0x00007f1f9163b390' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1744399' iicount='1744399' decompiles='15' unstable_if_traps='41' overflow_recompiles='26' stamp='4.694'/>
<nmethod compile_id='1272' compiler='c1' level='3' entry='0x00007f1f9163c4c0' size='1208' address='0x00007f1f9163c310' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='3896' backedge_count='3895937' iicount='3896' decompiles='29' profile_predicate_traps='5' predicate_traps='1' stamp='4.694'/>
<writer thread='14912'/>
<task_queued compile_id='1273' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3896' backedge_count='3896352' iicount='3896' decompiles='29' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='4.694' comment='tiered' hot_count='3896352'/>
<writer thread='14935'/>
<nmethod compile_id='1273' compile_kind='osr' compiler='c1' level='3' entry='0x00007f1f9163c9c0' size='1296' address='0x00007f1f9163c810' relocation_offset='352' insts_offset='432' stub_offset='912' scopes_data_offset='992' scopes_pcs_offset='1080' dependencies_offset='1288' oops_offset='976' metadata_offset='984' method='Pathologies runBranches (I)I' bytes='27' count='3897' backedge_count='3897639' iicount='3897' decompiles='29' profile_predicate_traps='5' predicate_traps='1' stamp='4.695'/>
<writer thread='14912'/>
<task_queued compile_id='1274' method='Pathologies selectBranch (II)I' bytes='212' count='1750016' iicount='1750016' decompiles='15' unstable_if_traps='41' overflow_recompiles='26' stamp='4.695' comment='tiered' hot_count='1750016'/>
<writer thread='14933'/>
<nmethod compile_id='1274' compiler='c2' level='4' entry='0x00007f1f98f4f800' size='1584' address='0x00007f1f98f4f690' relocation_offset='352' insts_offset='368' stub_offset='688' scopes_data_offset='728' scopes_pcs_offset='952' dependencies_offset='1576' oops_offset='712' metadata_offset='720' method='Pathologies selectBranch (II)I' bytes='212' count='1750330' iicount='1750330' decompiles='15' unstable_if_traps='41' overflow_recompiles='26' stamp='4.697'/>
<make_not_entrant thread='14933' compile_id='1271' compiler='c1' level='3' stamp='4.697'/>
<writer thread='14912'/>
<task_queued compile_id='1275' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3942' backedge_count='3942432' iicount='3942' decompiles='29' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='4.711' comment='tiered' hot_count='3942432'/>
<writer thread='14933'/>
<nmethod compile_id='1275' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f4fea0' size='3272' address='0x00007f1f98f4fd10' relocation_offset='352' insts_offset='400' stub_offset='1552' scopes_data_offset='1600' scopes_pcs_offset='1872' dependencies_offset='3264' oops_offset='1576' metadata_offset='1584' method='Pathologies runBranches (I)I' bytes='27' count='3971' backedge_count='3971639' iicount='3971' decompiles='29' profile_predicate_traps='5' predicate_traps='1' stamp='4.732'/>
<make_not_entrant thread='14933' compile_id='1273' compile_kind='osr' compiler='c1' level='3' stamp='4.732'/>
<writer thread='14912'/>
<task_queued compile_id='1276' method='Pathologies runBranches (I)I' bytes='27' count='3975' backedge_count='3975200' iicount='3975' decompiles='29' profile_predicate_traps='5' predicate_traps='1' stamp='4.732' comment='tiered' hot_count='3975'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163c618' compile_id='1272' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3975' backedge_count='3975200' iicount='3975' decompiles='29' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163c618' compile_id='1272' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3983' backedge_count='3983392' iicount='3983' decompiles='29' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163c618' compile_id='1272' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3991' backedge_count='3991584' iicount='3991' decompiles='29' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163c618' compile_id='1272' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4000' backedge_count='3999776' iicount='4000' decompiles='29' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163c618' compile_id='1272' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4008' backedge_count='4007968' iicount='4008' decompiles='29' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163c618' compile_id='1272' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4016' backedge_count='4016160' iicount='4016' decompiles='29' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1276' compiler='c2' level='4' entry='0x00007f1f98f50ba0' size='2816' address='0x00007f1f98f50a10' relocation_offset='352' insts_offset='400' stub_offset='1360' scopes_data_offset='1408' scopes_pcs_offset='1672' dependencies_offset='2808' oops_offset='1384' metadata_offset='1392' method='Pathologies runBranches (I)I' bytes='27' count='4016' backedge_count='4016645' iicount='4016' decompiles='29' profile_predicate_traps='5' predicate_traps='1' stamp='4.751'/>
<make_not_entrant thread='14933' compile_id='1272' compiler='c1' level='3' stamp='4.751'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1276' compiler='c2' level='4' count='41' stamp='4.929'>
<jvms bci='169' method='Pathologies selectBranch (II)I' bytes='212' count='1750330' iicount='1750330' decompiles='15' unstable_if_traps='41' overflow_recompiles='26'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='4016' backedge_count='4016645' iicount='4016' decompiles='29' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1276' compiler='c2' level='4' stamp='4.929'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1274' compiler='c2' level='4' count='42' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='26' stamp='4.929'>
<jvms bci='169' method='Pathologies selectBranch (II)I' bytes='212' count='1750330' iicount='1750330' decompiles='15' unstable_if_traps='42' overflow_recompiles='26'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1274' compiler='c2' level='4' stamp='4.929'/>
<task_queued compile_id='1277' method='Pathologies selectBranch (II)I' bytes='212' count='1750400' iicount='1750400' decompiles='16' unstable_if_traps='43' overflow_recompiles='27' level='3' stamp='4.929' comment='tiered' hot_count='1750400'/>
<task_queued compile_id='1278' method='Pathologies runBranches (I)I' bytes='27' count='4016' backedge_count='4017184' iicount='4016' decompiles='30' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='4.929' comment='tiered' hot_count='4016'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1275' compile_kind='osr' compiler='c2' level='4' count='43' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='27' stamp='4.929'>
<jvms bci='169' method='Pathologies selectBranch (II)I' bytes='212' count='1750867' iicount='1750867' decompiles='16' unstable_if_traps='43' overflow_recompiles='27'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='4016' backedge_count='4017184' iicount='4016' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1275' compile_kind='osr' compiler='c2' level='4' stamp='4.929'/>
<writer thread='14935'/>
<nmethod compile_id='1277' compiler='c1' level='3' entry='0x00007f1f9163cfe0' size='3880' address='0x00007f1f9163cd90' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1751750' iicount='1751751' decompiles='16' unstable_if_traps='44' overflow_recompiles='28' stamp='4.930'/>
<nmethod compile_id='1278' compiler='c1' level='3' entry='0x00007f1f9163dec0' size='1208' address='0x00007f1f9163dd10' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='4018' backedge_count='4019645' iicount='4018' decompiles='31' profile_predicate_traps='5' predicate_traps='1' stamp='4.930'/>
<writer thread='14912'/>
<task_queued compile_id='1279' method='Pathologies selectBranch (II)I' bytes='212' count='1756160' iicount='1756160' decompiles='16' unstable_if_traps='44' overflow_recompiles='28' stamp='4.931' comment='tiered' hot_count='1756160'/>
<writer thread='14933'/>
<nmethod compile_id='1279' compiler='c2' level='4' entry='0x00007f1f98f51700' size='1656' address='0x00007f1f98f51590' relocation_offset='352' insts_offset='368' stub_offset='720' scopes_data_offset='760' scopes_pcs_offset='992' dependencies_offset='1648' oops_offset='744' metadata_offset='752' method='Pathologies selectBranch (II)I' bytes='212' count='1763327' iicount='1763327' decompiles='16' unstable_if_traps='44' overflow_recompiles='28' stamp='4.934'/>
<make_not_entrant thread='14933' compile_id='1277' compiler='c1' level='3' stamp='4.934'/>
<writer thread='14912'/>
<task_queued compile_id='1280' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='4064' backedge_count='4065312' iicount='4064' decompiles='31' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='4.939' comment='tiered' hot_count='4065312'/>
<writer thread='14933'/>
<nmethod compile_id='1280' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f51e20' size='3280' address='0x00007f1f98f51c90' relocation_offset='352' insts_offset='400' stub_offset='1520' scopes_data_offset='1568' scopes_pcs_offset='1848' dependencies_offset='3272' oops_offset='1544' metadata_offset='1552' method='Pathologies runBranches (I)I' bytes='27' count='4124' backedge_count='4125645' iicount='4124' decompiles='31' profile_predicate_traps='5' predicate_traps='1' stamp='4.964'/>
<writer thread='14912'/>
<task_queued compile_id='1281' method='Pathologies runBranches (I)I' bytes='27' count='4130' backedge_count='4130848' iicount='4130' decompiles='31' profile_predicate_traps='5' predicate_traps='1' stamp='4.967' comment='tiered' hot_count='4130'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163e018' compile_id='1278' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4130' backedge_count='4130848' iicount='4130' decompiles='31' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163e018' compile_id='1278' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4138' backedge_count='4139040' iicount='4138' decompiles='31' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163e018' compile_id='1278' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4146' backedge_count='4147232' iicount='4146' decompiles='31' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163e018' compile_id='1278' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4154' backedge_count='4155424' iicount='4154' decompiles='31' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163e018' compile_id='1278' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4162' backedge_count='4163616' iicount='4162' decompiles='31' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163e018' compile_id='1278' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4171' backedge_count='4171808' iicount='4171' decompiles='31' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1281' compiler='c2' level='4' entry='0x00007f1f98f52b20' size='2888' address='0x00007f1f98f52990' relocation_offset='352' insts_offset='400' stub_offset='1392' scopes_data_offset='1440' scopes_pcs_offset='1712' dependencies_offset='2880' oops_offset='1416' metadata_offset='1424' method='Pathologies runBranches (I)I' bytes='27' count='4177' backedge_count='4178651' iicount='4177' decompiles='31' profile_predicate_traps='5' predicate_traps='1' stamp='4.988'/>
<make_not_entrant thread='14933' compile_id='1278' compiler='c1' level='3' stamp='4.988'/>
<writer thread='14912'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1281' compiler='c2' level='4' count='44' stamp='5.135'>
<jvms bci='180' method='Pathologies selectBranch (II)I' bytes='212' count='1763327' iicount='1763327' decompiles='16' unstable_if_traps='44' overflow_recompiles='28'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='4177' backedge_count='4178651' iicount='4177' decompiles='31' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1281' compiler='c2' level='4' stamp='5.135'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1279' compiler='c2' level='4' count='45' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='28' stamp='5.135'>
<jvms bci='180' method='Pathologies selectBranch (II)I' bytes='212' count='1763327' iicount='1763327' decompiles='16' unstable_if_traps='45' overflow_recompiles='28'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1279' compiler='c2' level='4' stamp='5.135'/>
<task_queued compile_id='1282' method='Pathologies selectBranch (II)I' bytes='212' count='1763328' iicount='1763328' decompiles='17' unstable_if_traps='46' overflow_recompiles='29' level='3' stamp='5.135' comment='tiered' hot_count='1763328'/>
<task_queued compile_id='1283' method='Pathologies runBranches (I)I' bytes='27' count='4177' backedge_count='4178976' iicount='4177' decompiles='32' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='5.135' comment='tiered' hot_count='4177'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1280' compile_kind='osr' compiler='c2' level='4' count='46' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='29' stamp='5.135'>
<jvms bci='180' method='Pathologies selectBranch (II)I' bytes='212' count='1763650' iicount='1763650' decompiles='17' unstable_if_traps='46' overflow_recompiles='29'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='4177' backedge_count='4178976' iicount='4177' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1280' compile_kind='osr' compiler='c2' level='4' stamp='5.135'/>
<writer thread='14935'/>
<nmethod compile_id='1282' compiler='c1' level='3' entry='0x00007f1f9163e460' size='3880' address='0x00007f1f9163e210' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1764556' iicount='1764557' decompiles='17' unstable_if_traps='47' overflow_recompiles='30' stamp='5.136'/>
<nmethod compile_id='1283' compiler='c1' level='3' entry='0x00007f1f9163f340' size='1208' address='0x00007f1f9163f190' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='4179' backedge_count='4181646' iicount='4179' decompiles='33' profile_predicate_traps='5' predicate_traps='1' stamp='5.136'/>
<writer thread='14912'/>
<task_queued compile_id='1284' method='Pathologies selectBranch (II)I' bytes='212' count='1769472' iicount='1769472' decompiles='17' unstable_if_traps='47' overflow_recompiles='30' stamp='5.137' comment='tiered' hot_count='1769472'/>
<writer thread='14933'/>
<nmethod compile_id='1284' compiler='c2' level='4' entry='0x00007f1f98f53680' size='1704' address='0x00007f1f98f53510' relocation_offset='352' insts_offset='368' stub_offset='720' scopes_data_offset='760' scopes_pcs_offset='1008' dependencies_offset='1696' oops_offset='744' metadata_offset='752' method='Pathologies selectBranch (II)I' bytes='212' count='1769472' iicount='1769472' decompiles='17' unstable_if_traps='47' overflow_recompiles='30' stamp='5.138'/>
<make_not_entrant thread='14933' compile_id='1282' compiler='c1' level='3' stamp='5.138'/>
<writer thread='14912'/>
<task_queued compile_id='1285' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='4219' backedge_count='4220960' iicount='4219' decompiles='33' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='5.143' comment='tiered' hot_count='4220960'/>
<writer thread='14933'/>
<nmethod compile_id='1285' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f53da0' size='3360' address='0x00007f1f98f53c10' relocation_offset='352' insts_offset='400' stub_offset='1552' scopes_data_offset='1600' scopes_pcs_offset='1896' dependencies_offset='3352' oops_offset='1576' metadata_offset='1584' method='Pathologies runBranches (I)I' bytes='27' count='4282' backedge_count='4284651' iicount='4282' decompiles='33' profile_predicate_traps='5' predicate_traps='1' stamp='5.166'/>
<writer thread='14912'/>
<task_queued compile_id='1286' method='Pathologies runBranches (I)I' bytes='27' count='4284' backedge_count='4286496' iicount='4284' decompiles='33' profile_predicate_traps='5' predicate_traps='1' stamp='5.168' comment='tiered' hot_count='4284'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163f498' compile_id='1283' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4284' backedge_count='4286496' iicount='4284' decompiles='33' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163f498' compile_id='1283' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4293' backedge_count='4294688' iicount='4293' decompiles='33' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163f498' compile_id='1283' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4301' backedge_count='4302880' iicount='4301' decompiles='33' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163f498' compile_id='1283' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4309' backedge_count='4311072' iicount='4309' decompiles='33' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1286' compiler='c2' level='4' entry='0x00007f1f98f54b20' size='2952' address='0x00007f1f98f54990' relocation_offset='352' insts_offset='400' stub_offset='1392' scopes_data_offset='1440' scopes_pcs_offset='1728' dependencies_offset='2944' oops_offset='1416' metadata_offset='1424' method='Pathologies runBranches (I)I' bytes='27' count='4317' backedge_count='4319264' iicount='4317' decompiles='33' profile_predicate_traps='5' predicate_traps='1' stamp='5.180'/>
<make_not_entrant thread='14933' compile_id='1283' compiler='c1' level='3' stamp='5.180'/>
<writer thread='14912'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f9163f498' compile_id='1283' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4317' backedge_count='4319264' iicount='4317' decompiles='33' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1286' compiler='c2' level='4' count='47' stamp='5.385'>
<jvms bci='191' method='Pathologies selectBranch (II)I' bytes='212' count='1769472' iicount='1769472' decompiles='17' unstable_if_traps='47' overflow_recompiles='30'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='4317' backedge_count='4319656' iicount='4317' decompiles='33' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1286' compiler='c2' level='4' stamp='5.385'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1284' compiler='c2' level='4' count='48' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='30' stamp='5.385'>
<jvms bci='191' method='Pathologies selectBranch (II)I' bytes='212' count='1769472' iicount='1769472' decompiles='17' unstable_if_traps='48' overflow_recompiles='30'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1284' compiler='c2' level='4' stamp='5.385'/>
<task_queued compile_id='1287' method='Pathologies selectBranch (II)I' bytes='212' count='1769600' iicount='1769600' decompiles='18' unstable_if_traps='49' overflow_recompiles='31' level='3' stamp='5.386' comment='tiered' hot_count='1769600'/>
<task_queued compile_id='1288' method='Pathologies runBranches (I)I' bytes='27' count='4317' backedge_count='4320288' iicount='4317' decompiles='34' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='5.386' comment='tiered' hot_count='4317'/>
<uncommon_trap thread='14912' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1285' compile_kind='osr' compiler='c2' level='4' count='49' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='31' stamp='5.386'>
<jvms bci='191' method='Pathologies selectBranch (II)I' bytes='212' count='1770102' iicount='1770102' decompiles='18' unstable_if_traps='49' overflow_recompiles='31'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='4317' backedge_count='4320288' iicount='4317' decompiles='34' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14912' compile_id='1285' compile_kind='osr' compiler='c2' level='4' stamp='5.386'/>
<writer thread='14935'/>
<nmethod compile_id='1287' compiler='c1' level='3' entry='0x00007f1f9163f8e0' size='3880' address='0x00007f1f9163f690' relocation_offset='352' insts_offset='592' stub_offset='2832' scopes_data_offset='2896' scopes_pcs_offset='3168' dependencies_offset='3872' oops_offset='2880' metadata_offset='2888' method='Pathologies selectBranch (II)I' bytes='212' count='1770508' iicount='1770508' decompiles='18' unstable_if_traps='50' overflow_recompiles='32' stamp='5.386'/>
<nmethod compile_id='1288' compiler='c1' level='3' entry='0x00007f1f916407c0' size='1208' address='0x00007f1f91640610' relocation_offset='352' insts_offset='432' stub_offset='848' scopes_data_offset='928' scopes_pcs_offset='1008' dependencies_offset='1200' oops_offset='912' metadata_offset='920' method='Pathologies runBranches (I)I' bytes='27' count='4319' backedge_count='4321922' iicount='4319' decompiles='35' profile_predicate_traps='5' predicate_traps='1' stamp='5.386'/>
<writer thread='14912'/>
<task_queued compile_id='1289' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='4319' backedge_count='4322336' iicount='4319' decompiles='35' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='5.386' comment='tiered' hot_count='4322336'/>
<writer thread='14935'/>
<nmethod compile_id='1289' compile_kind='osr' compiler='c1' level='3' entry='0x00007f1f91640cc0' size='1296' address='0x00007f1f91640b10' relocation_offset='352' insts_offset='432' stub_offset='912' scopes_data_offset='992' scopes_pcs_offset='1080' dependencies_offset='1288' oops_offset='976' metadata_offset='984' method='Pathologies runBranches (I)I' bytes='27' count='4323' backedge_count='4325802' iicount='4323' decompiles='35' profile_predicate_traps='5' predicate_traps='1' stamp='5.394'/>
<writer thread='14912'/>
<task_queued compile_id='1290' method='Pathologies selectBranch (II)I' bytes='212' count='1775616' iicount='1775616' decompiles='18' unstable_if_traps='50' overflow_recompiles='32' stamp='5.394' comment='tiered' hot_count='1775616'/>
<writer thread='14933'/>
<nmethod compile_id='1290' compiler='c2' level='4' entry='0x00007f1f98f55700' size='1784' address='0x00007f1f98f55590' relocation_offset='352' insts_offset='368' stub_offset='752' scopes_data_offset='792' scopes_pcs_offset='1056' dependencies_offset='1776' oops_offset='776' metadata_offset='784' method='Pathologies selectBranch (II)I' bytes='212' count='1787406' iicount='1787406' decompiles='18' unstable_if_traps='50' overflow_recompiles='32' stamp='5.395'/>
<make_not_entrant thread='14933' compile_id='1287' compiler='c1' level='3' stamp='5.395'/>
<writer thread='14912'/>
<task_queued compile_id='1291' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='4365' backedge_count='4368416' iicount='4365' decompiles='35' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='5.401' comment='tiered' hot_count='4368416'/>
<writer thread='14933'/>
<nmethod compile_id='1291' compile_kind='osr' compiler='c2' level='4' entry='0x00007f1f98f55ea0' size='3440' address='0x00007f1f98f55d10' relocation_offset='352' insts_offset='400' stub_offset='1584' scopes_data_offset='1632' scopes_pcs_offset='1944' dependencies_offset='3432' oops_offset='1608' metadata_offset='1616' method='Pathologies runBranches (I)I' bytes='27' count='4397' backedge_count='4400656' iicount='4397' decompiles='35' profile_predicate_traps='5' predicate_traps='1' stamp='5.415'/>
<make_not_entrant thread='14933' compile_id='1289' compile_kind='osr' compiler='c1' level='3' stamp='5.415'/>
<writer thread='14912'/>
<task_queued compile_id='1292' method='Pathologies runBranches (I)I' bytes='27' count='4398' backedge_count='4401184' iicount='4398' decompiles='35' profile_predicate_traps='5' predicate_traps='1' stamp='5.420' comment='tiered' hot_count='4398'/>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4398' backedge_count='4401184' iicount='4398' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4406' backedge_count='4409376' iicount='4406' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4414' backedge_count='4417568' iicount='4414' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4423' backedge_count='4425760' iicount='4423' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4431' backedge_count='4433952' iicount='4431' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4439' backedge_count='4442144' iicount='4439' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4447' backedge_count='4450336' iicount='4447' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4455' backedge_count='4458528' iicount='4455' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4464' backedge_count='4466720' iicount='4464' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4472' backedge_count='4474912' iicount='4472' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='14912' reason='constraint' pc='0x00007f1f91640918' compile_id='1288' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='4480' backedge_count='4483104' iicount='4480' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='14933'/>
<nmethod compile_id='1292' compiler='c2' level='4' entry='0x00007f1f98f56c20' size='3032' address='0x00007f1f98f56a90' relocation_offset='352' insts_offset='400' stub_offset='1424' scopes_data_offset='1472' scopes_pcs_offset='1776' dependencies_offset='3024' oops_offset='1448' metadata_offset='1456' method='Pathologies runBranches (I)I' bytes='27' count='4480' backedge_count='4483667' iicount='4480' decompiles='35' profile_predicate_traps='5' predicate_traps='1' stamp='5.449'/>
<make_not_entrant thread='14933' compile_id='1288' compiler='c1' level='3' stamp='5.449'/>
<writer thread='14912'/>
<task_queued compile_id='1300' method='java.lang.Enum ordinal ()I' bytes='5' count='256' iicount='256' level='1' stamp='5.654' comment='tiered' hot_count='256'/>
<writer thread='14935'/>
<nmethod compile_id='1300' compiler='c1' level='1' entry='0x00007f1f98f5c520' size='704' address='0x00007f1f98f5c390' relocation_offset='352' insts_offset='400' stub_offset='560' scopes_data_offset='616' scopes_pcs_offset='632' dependencies_offset='696' metadata_offset='608' method='java.lang.Enum ordinal ()I' bytes='5' count='609' iicount='609' stamp='5.678'/>
<writer thread='14924'/>
<destroy_vm stamp='5.713'/>
<tty_done stamp='5.725'/>
</tty>
<compilation_log thread='14935'>
<start_compile_thread name='C1 CompilerThread0' thread='14935' process='14911' stamp='0.112'/>
<task compile_id='100' method='java.lang.module.ModuleDescriptor exports ()Ljava/util/Set;' bytes='5' count='128' iicount='128' level='1' stamp='0.208'>
<phase name='setup' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase name='buildIR' stamp='0.208'>
<klass id='1250' name='java.util.Set' flags='1537'/>
<klass id='1249' name='java.lang.module.ModuleDescriptor' flags='1'/>
<method id='1251' holder='1249' name='exports' return='1250' flags='1' bytes='5' iicount='129'/>
<parse method='1251'  stamp='0.208'>
<phase name='parse_hir' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase name='gvn' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase name='optimize_null_checks' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase_done stamp='0.208'/>
</phase>
<phase name='emit_lir' stamp='0.208'>
<phase name='lirGeneration' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase name='linearScan' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase_done stamp='0.208'/>
</phase>
<phase name='codeemit' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase name='codeinstall' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<code_cache total_blobs='430' nmethods='100' adapters='244' free_code_cache='250408064'/>
<task_done success='1' nmsize='208' count='131' stamp='0.208'/>
</task>
<task compile_id='200' method='java.util.concurrent.ConcurrentHashMap$KeyIterator next ()Ljava/lang/Object;' bytes='34' count='604' iicount='604' level='3' stamp='0.308'>
<phase name='setup' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<phase name='buildIR' stamp='0.308'>
<klass id='1119' name='java.lang.Object' flags='1'/>
<klass id='1249' name='java.util.concurrent.ConcurrentHashMap$KeyIterator' flags='24'/>
<method id='1250' holder='1249' name='next' return='1119' flags='17' bytes='34' iicount='604'/>
<parse method='1250'  stamp='0.308'>
<phase name='parse_hir' stamp='0.308'>
<bc code='183' bci='13'/>
<type id='1114' name='void'/>
<klass id='1254' name='java.util.NoSuchElementException' unloaded='1'/>
<method id='1255' holder='1254' name='&lt;init&gt;' return='1114' unloaded='1'/>
<call method='1255' instr='invokespecial'/>
<inline_fail reason='not inlineable'/>
<bc code='182' bci='28'/>
<klass id='1252' name='java.util.concurrent.ConcurrentHashMap$Node' flags='8'/>
<klass id='1253' name='java.util.concurrent.ConcurrentHashMap$Traverser' flags='8'/>
<method id='1257' holder='1253' name='advance' return='1252' flags='16' bytes='188' compile_id='198' compiler='c1' level='3' iicount='661'/>
<call method='1257' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='0.308'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<phase name='gvn' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<phase name='optimize_null_checks' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<phase_done stamp='0.308'/>
</phase>
<phase name='emit_lir' stamp='0.308'>
<phase name='lirGeneration' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<phase name='linearScan' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<phase_done stamp='0.308'/>
</phase>
<phase name='codeemit' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<phase name='codeinstall' stamp='0.308'>
<phase_done stamp='0.308'/>
</phase>
<code_cache total_blobs='566' nmethods='200' adapters='280' free_code_cache='250167168'/>
<task_done success='1' nmsize='592' count='604' stamp='0.308'/>
</task>
<task compile_id='400' method='java.lang.Long compare (JJ)I' bytes='22' count='1379' iicount='1379' level='3' stamp='0.577'>
<phase name='setup' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<type id='1112' name='int'/>
<type id='1113' name='long'/>
<klass id='1227' name='java.lang.Long' flags='17'/>
<method id='1249' holder='1227' name='compare' return='1112' arguments='1113 1113' flags='9' bytes='22' iicount='1379'/>
<phase name='buildIR' stamp='0.577'>
<parse method='1249'  stamp='0.577'>
<phase name='parse_hir' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<phase name='gvn' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<phase name='optimize_null_checks' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<phase_done stamp='0.577'/>
</phase>
<phase name='emit_lir' stamp='0.577'>
<phase name='lirGeneration' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<phase name='linearScan' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<phase_done stamp='0.577'/>
</phase>
<phase name='codeemit' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<phase name='codeinstall' stamp='0.577'>
<phase_done stamp='0.577'/>
</phase>
<code_cache total_blobs='770' nmethods='392' adapters='292' free_code_cache='249758720'/>
<task_done success='1' nmsize='496' count='1379' stamp='0.577'/>
</task>
<task compile_id='500' method='jdk.internal.reflect.ByteVectorImpl getLength ()I' bytes='7' count='490' iicount='490' level='3' stamp='0.702'>
<phase name='setup' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='jdk.internal.reflect.ByteVectorImpl' flags='0'/>
<method id='1250' holder='1249' name='getLength' return='1112' flags='1' bytes='7' iicount='490'/>
<phase name='buildIR' stamp='0.702'>
<parse method='1250'  stamp='0.702'>
<phase name='parse_hir' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<phase name='gvn' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<phase name='optimize_null_checks' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<phase_done stamp='0.702'/>
</phase>
<phase name='emit_lir' stamp='0.702'>
<phase name='lirGeneration' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<phase name='linearScan' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<phase_done stamp='0.702'/>
</phase>
<phase name='codeemit' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<phase name='codeinstall' stamp='0.702'>
<phase_done stamp='0.702'/>
</phase>
<code_cache total_blobs='873' nmethods='495' adapters='292' free_code_cache='249557120'/>
<task_done success='1' nmsize='272' count='490' stamp='0.702'/>
</task>
<task compile_id='600' method='jdk.internal.org.objectweb.asm.Handler getExceptionTableSize (Ljdk/internal/org/objectweb/asm/Handler;)I' bytes='10' count='520' iicount='520' level='3' stamp='0.810'>
<phase name='setup' stamp='0.810'>
<phase_done stamp='0.810'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='jdk.internal.org.objectweb.asm.Handler' flags='16'/>
<method id='1250' holder='1249' name='getExceptionTableSize' return='1112' arguments='1249' flags='8' bytes='10' iicount='520'/>
<phase name='buildIR' stamp='0.810'>
<parse method='1250'  stamp='0.810'>
<phase name='parse_hir' stamp='0.810'>
<bc code='184' bci='4'/>
<method id='1252' holder='1249' name='getExceptionTableLength' return='1112' arguments='1249' flags='8' bytes='21' compile_id='550' compiler='c1' level='3' iicount='780'/>
<call method='1252' instr='invokestatic'/>
<inline_success reason='inline'/>
<parse method='1252'>
</parse>
<phase_done stamp='0.810'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='0.810'>
<phase_done stamp='0.810'/>
</phase>
<phase name='gvn' stamp='0.810'>
<phase_done stamp='0.810'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.810'>
<phase_done stamp='0.810'/>
</phase>
<phase name='optimize_null_checks' stamp='0.810'>
<phase_done stamp='0.811'/>
</phase>
<phase_done stamp='0.811'/>
</phase>
<phase name='emit_lir' stamp='0.811'>
<phase name='lirGeneration' stamp='0.811'>
<phase_done stamp='0.811'/>
</phase>
<phase name='linearScan' stamp='0.811'>
<phase_done stamp='0.811'/>
</phase>
<phase_done stamp='0.811'/>
</phase>
<phase name='codeemit' stamp='0.811'>
<phase_done stamp='0.811'/>
</phase>
<phase name='codeinstall' stamp='0.811'>
<phase_done stamp='0.811'/>
</phase>
<code_cache total_blobs='982' nmethods='597' adapters='299' free_code_cache='249337984'/>
<task_done success='1' nmsize='496' count='520' inlined_bytes='21' stamp='0.811'/>
</task>
<task compile_id='700' method='java.util.regex.Pattern has (I)Z' bytes='15' count='256' iicount='256' level='3' stamp='0.939'>
<phase name='setup' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<type id='1106' name='boolean'/>
<type id='1112' name='int'/>
<klass id='1249' name='java.util.regex.Pattern' flags='17'/>
<method id='1250' holder='1249' name='has' return='1106' arguments='1112' flags='2' bytes='15' iicount='256'/>
<phase name='buildIR' stamp='0.939'>
<parse method='1250'  stamp='0.939'>
<phase name='parse_hir' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<phase name='gvn' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<phase name='optimize_null_checks' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<phase_done stamp='0.939'/>
</phase>
<phase name='emit_lir' stamp='0.939'>
<phase name='lirGeneration' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<phase name='linearScan' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<phase_done stamp='0.939'/>
</phase>
<phase name='codeemit' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<phase name='codeinstall' stamp='0.939'>
<phase_done stamp='0.939'/>
</phase>
<code_cache total_blobs='1101' nmethods='698' adapters='315' free_code_cache='249001344'/>
<task_done success='1' nmsize='368' count='256' stamp='0.939'/>
</task>
<task compile_id='800' method='jdk.internal.org.objectweb.asm.tree.MethodNode visitLineNumber (ILjdk/internal/org/objectweb/asm/Label;)V' bytes='21' count='660' iicount='660' level='3' stamp='1.065'>
<phase name='setup' stamp='1.065'>
<phase_done stamp='1.065'/>
</phase>
<type id='1114' name='void'/>
<type id='1112' name='int'/>
<klass id='1250' name='jdk.internal.org.objectweb.asm.Label' flags='1'/>
<klass id='1249' name='jdk.internal.org.objectweb.asm.tree.MethodNode' flags='1'/>
<method id='1251' holder='1249' name='visitLineNumber' return='1114' arguments='1112 1250' flags='1' bytes='21' iicount='660'/>
<phase name='buildIR' stamp='1.065'>
<parse method='1251'  stamp='1.065'>
<phase name='parse_hir' stamp='1.065'>
<bc code='182' bci='11'/>
<klass id='1255' name='jdk.internal.org.objectweb.asm.tree.LabelNode' flags='1'/>
<method id='1256' holder='1249' name='getLabelNode' return='1255' arguments='1250' flags='4' bytes='29' compile_id='763' compiler='c1' level='3' iicount='2546'/>
<call method='1256' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1256'>
<bc code='193' bci='4'/>
<bc code='183' bci='15'/>
<method id='1258' holder='1255' name='&lt;init&gt;' return='1114' flags='1' bytes='6' iicount='849'/>
<call method='1258' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1258'>
<bc code='183' bci='2'/>
<klass id='1260' name='jdk.internal.org.objectweb.asm.tree.AbstractInsnNode' flags='1025'/>
<method id='1261' holder='1260' name='&lt;init&gt;' return='1114' arguments='1112' flags='4' bytes='15' compile_id='760' compiler='c1' level='3' iicount='4190'/>
<call method='1261' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1261'>
<bc code='183' bci='1'/>
<klass id='1119' name='java.lang.Object' flags='1'/>
<method id='1263' holder='1119' name='&lt;init&gt;' return='1114' flags='1' bytes='1' compile_id='10' compiler='c2' level='4' iicount='85996'/>
<call method='1263' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1263'>
</parse>
</parse>
</parse>
<bc code='192' bci='25'/>
</parse>
<bc code='183' bci='14'/>
<klass id='1254' name='jdk.internal.org.objectweb.asm.tree.LineNumberNode' flags='1'/>
<method id='1265' holder='1254' name='&lt;init&gt;' return='1114' arguments='1112 1255' flags='1' bytes='16' compile_id='801' compiler='c1' level='3' iicount='660'/>
<call method='1265' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1265'>
<bc code='183' bci='2'/>
<call method='1261' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1261'>
<bc code='183' bci='1'/>
<call method='1263' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1263'>
</parse>
</parse>
</parse>
<bc code='182' bci='17'/>
<klass id='1253' name='jdk.internal.org.objectweb.asm.tree.InsnList' flags='1'/>
<method id='1267' holder='1253' name='add' return='1114' arguments='1260' flags='1' bytes='62' compile_id='761' compiler='c1' level='3' iicount='4190'/>
<call method='1267' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.065'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.065'>
<phase_done stamp='1.065'/>
</phase>
<phase name='gvn' stamp='1.065'>
<phase_done stamp='1.065'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.065'>
<phase_done stamp='1.065'/>
</phase>
<phase name='optimize_null_checks' stamp='1.065'>
<phase_done stamp='1.065'/>
</phase>
<phase_done stamp='1.065'/>
</phase>
<phase name='emit_lir' stamp='1.065'>
<phase name='lirGeneration' stamp='1.065'>
<phase_done stamp='1.065'/>
</phase>
<phase name='linearScan' stamp='1.065'>
<phase_done stamp='1.066'/>
</phase>
<phase_done stamp='1.066'/>
</phase>
<phase name='codeemit' stamp='1.066'>
<phase_done stamp='1.066'/>
</phase>
<phase name='codeinstall' stamp='1.066'>
<phase_done stamp='1.066'/>
</phase>
<code_cache total_blobs='1206' nmethods='802' adapters='318' free_code_cache='248704128'/>
<task_done success='1' nmsize='2016' count='660' inlined_bytes='83' stamp='1.066'/>
</task>
<task compile_id='900' method='java.lang.String hashCode ()I' bytes='60' count='8065' iicount='8065' decompiles='1' unstable_if_traps='1' level='3' stamp='1.247'>
<phase name='setup' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<type id='1112' name='int'/>
<klass id='1120' name='java.lang.String' flags='17'/>
<method id='1249' holder='1120' name='hashCode' return='1112' flags='1' bytes='60' iicount='8065'/>
<phase name='buildIR' stamp='1.247'>
<parse method='1249'  stamp='1.247'>
<phase name='parse_hir' stamp='1.247'>
<bc code='182' bci='17'/>
<type id='1106' name='boolean'/>
<method id='1251' holder='1120' name='isLatin1' return='1106' flags='0' bytes='19' iicount='155483'/>
<call method='1251' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1251'>
</parse>
<bc code='184' bci='27'/>
<klass id='1241' name='[B' flags='1041'/>
<klass id='1254' name='java.lang.StringLatin1' flags='16'/>
<method id='1255' holder='1254' name='hashCode' return='1112' arguments='1241' flags='9' bytes='42' compile_id='923' compiler='c1' level='2' iicount='1543'/>
<call method='1255' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='37'/>
<klass id='1257' name='java.lang.StringUTF16' flags='16'/>
<method id='1258' holder='1257' name='hashCode' return='1112' arguments='1241' flags='9' bytes='33' iicount='1'/>
<call method='1258' instr='invokestatic'/>
<inline_fail reason='callee uses too much stack'/>
<phase_done stamp='1.247'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<phase name='gvn' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<phase name='optimize_null_checks' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<phase_done stamp='1.247'/>
</phase>
<phase name='emit_lir' stamp='1.247'>
<phase name='lirGeneration' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<phase name='linearScan' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<phase_done stamp='1.247'/>
</phase>
<phase name='codeemit' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<phase name='codeinstall' stamp='1.247'>
<phase_done stamp='1.247'/>
</phase>
<code_cache total_blobs='1298' nmethods='893' adapters='318' free_code_cache='248344576'/>
<task_done success='1' nmsize='848' count='8065' inlined_bytes='19' stamp='1.247'/>
</task>
<task compile_id='1000' method='java.util.ArrayList &lt;init&gt; ()V' bytes='12' count='4744' iicount='4744' level='3' stamp='1.294'>
<phase name='setup' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<type id='1114' name='void'/>
<klass id='1211' name='java.util.ArrayList' flags='1'/>
<method id='1249' holder='1211' name='&lt;init&gt;' return='1114' flags='1' bytes='12' iicount='4744'/>
<phase name='buildIR' stamp='1.294'>
<parse method='1249'  stamp='1.294'>
<phase name='parse_hir' stamp='1.294'>
<bc code='183' bci='1'/>
<klass id='1210' name='java.util.AbstractList' flags='1025'/>
<method id='1251' holder='1210' name='&lt;init&gt;' return='1114' flags='4' bytes='10' compile_id='997' compiler='c1' level='2' iicount='7782'/>
<call method='1251' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1251'>
<bc code='183' bci='1'/>
<klass id='1209' name='java.util.AbstractCollection' flags='1025'/>
<method id='1253' holder='1209' name='&lt;init&gt;' return='1114' flags='4' bytes='5' compile_id='996' compiler='c1' level='2' iicount='13953'/>
<call method='1253' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1253'>
<bc code='183' bci='1'/>
<klass id='1119' name='java.lang.Object' flags='1'/>
<method id='1255' holder='1119' name='&lt;init&gt;' return='1114' flags='1' bytes='1' iicount='151187'/>
<call method='1255' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1255'>
<bc code='177' bci='0'/>
</parse>
</parse>
</parse>
<phase_done stamp='1.294'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<phase name='gvn' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<phase name='optimize_null_checks' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<phase_done stamp='1.294'/>
</phase>
<phase name='emit_lir' stamp='1.294'>
<phase name='lirGeneration' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<phase name='linearScan' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<phase_done stamp='1.294'/>
</phase>
<phase name='codeemit' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<phase name='codeinstall' stamp='1.294'>
<phase_done stamp='1.294'/>
</phase>
<code_cache total_blobs='1366' nmethods='960' adapters='319' free_code_cache='248223744'/>
<task_done success='1' nmsize='656' count='4744' inlined_bytes='16' stamp='1.294'/>
</task>
<task compile_id='1100' method='java.util.LinkedHashMap newNode (ILjava/lang/Object;Ljava/lang/Object;Ljava/util/HashMap$Node;)Ljava/util/HashMap$Node;' bytes='23' count='1532' iicount='1532' level='2' stamp='1.381'>
<phase name='setup' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<klass id='1250' name='java.util.HashMap$Node' flags='8'/>
<type id='1112' name='int'/>
<klass id='1119' name='java.lang.Object' flags='1'/>
<klass id='1249' name='java.util.LinkedHashMap' flags='1'/>
<method id='1251' holder='1249' name='newNode' return='1250' arguments='1112 1119 1119 1250' flags='0' bytes='23' iicount='1532'/>
<phase name='buildIR' stamp='1.381'>
<parse method='1251'  stamp='1.381'>
<phase name='parse_hir' stamp='1.381'>
<bc code='183' bci='9'/>
<type id='1114' name='void'/>
<klass id='1253' name='java.util.LinkedHashMap$Entry' flags='8'/>
<method id='1254' holder='1253' name='&lt;init&gt;' return='1114' arguments='1112 1119 1119 1250' flags='0' bytes='10' iicount='1534'/>
<call method='1254' instr='invokespecial'/>
<inline_fail reason='callee uses too much stack'/>
<bc code='182' bci='17'/>
<method id='1256' holder='1249' name='linkNodeLast' return='1114' arguments='1253' flags='2' bytes='33' iicount='650'/>
<call method='1256' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1256'>
</parse>
<phase_done stamp='1.381'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<phase name='gvn' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<phase name='optimize_null_checks' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<phase_done stamp='1.381'/>
</phase>
<phase name='emit_lir' stamp='1.381'>
<phase name='lirGeneration' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<phase name='linearScan' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<phase_done stamp='1.381'/>
</phase>
<phase name='codeemit' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<phase name='codeinstall' stamp='1.381'>
<phase_done stamp='1.381'/>
</phase>
<code_cache total_blobs='1459' nmethods='1053' adapters='319' free_code_cache='248064512'/>
<task_done success='1' nmsize='864' count='1542' inlined_bytes='33' stamp='1.381'/>
</task>
<task compile_id='1174' method='Pathologies$A getArea ()I' bytes='2' count='1204' iicount='1204' level='1' stamp='1.466'>
<phase name='setup' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies$A' flags='24'/>
<method id='1250' holder='1249' name='getArea' return='1112' flags='1' bytes='2' iicount='1204'/>
<phase name='buildIR' stamp='1.466'>
<parse method='1250'  stamp='1.466'>
<phase name='parse_hir' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='gvn' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='optimize_null_checks' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase_done stamp='1.466'/>
</phase>
<phase name='emit_lir' stamp='1.466'>
<phase name='lirGeneration' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='linearScan' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase_done stamp='1.466'/>
</phase>
<phase name='codeemit' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='codeinstall' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<code_cache total_blobs='1530' nmethods='1121' adapters='322' free_code_cache='247948928'/>
<task_done success='1' nmsize='208' count='1204' stamp='1.466'/>
</task>
<task compile_id='1175' method='Pathologies$B getArea ()I' bytes='2' count='1203' iicount='1203' level='1' stamp='1.466'>
<phase name='setup' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies$B' flags='24'/>
<method id='1250' holder='1249' name='getArea' return='1112' flags='1' bytes='2' iicount='1203'/>
<phase name='buildIR' stamp='1.466'>
<parse method='1250'  stamp='1.466'>
<phase name='parse_hir' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='gvn' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='optimize_null_checks' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase_done stamp='1.466'/>
</phase>
<phase name='emit_lir' stamp='1.466'>
<phase name='lirGeneration' stamp='1.466'>
<phase_done stamp='1.466'/>
</phase>
<phase name='linearScan' stamp='1.466'>
<phase_done stamp='1.467'/>
</phase>
<phase_done stamp='1.467'/>
</phase>
<phase name='codeemit' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='codeinstall' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<code_cache total_blobs='1531' nmethods='1122' adapters='322' free_code_cache='247948160'/>
<task_done success='1' nmsize='208' count='1203' stamp='1.467'/>
</task>
<task compile_id='1176' method='Pathologies$C getArea ()I' bytes='2' count='1203' iicount='1203' level='1' stamp='1.467'>
<phase name='setup' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies$C' flags='24'/>
<method id='1250' holder='1249' name='getArea' return='1112' flags='1' bytes='2' iicount='1203'/>
<phase name='buildIR' stamp='1.467'>
<parse method='1250'  stamp='1.467'>
<phase name='parse_hir' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='gvn' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='optimize_null_checks' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase_done stamp='1.467'/>
</phase>
<phase name='emit_lir' stamp='1.467'>
<phase name='lirGeneration' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='linearScan' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase_done stamp='1.467'/>
</phase>
<phase name='codeemit' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='codeinstall' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<code_cache total_blobs='1532' nmethods='1123' adapters='322' free_code_cache='247947392'/>
<task_done success='1' nmsize='208' count='1203' stamp='1.467'/>
</task>
<task compile_id='1177' method='Pathologies$D getArea ()I' bytes='2' count='1203' iicount='1203' level='1' stamp='1.467'>
<phase name='setup' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies$D' flags='24'/>
<method id='1250' holder='1249' name='getArea' return='1112' flags='1' bytes='2' iicount='1203'/>
<phase name='buildIR' stamp='1.467'>
<parse method='1250'  stamp='1.467'>
<phase name='parse_hir' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='gvn' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='optimize_null_checks' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase_done stamp='1.467'/>
</phase>
<phase name='emit_lir' stamp='1.467'>
<phase name='lirGeneration' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='linearScan' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase_done stamp='1.467'/>
</phase>
<phase name='codeemit' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='codeinstall' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<code_cache total_blobs='1533' nmethods='1124' adapters='322' free_code_cache='247946624'/>
<task_done success='1' nmsize='208' count='1203' stamp='1.467'/>
</task>
<task compile_id='1178' method='Pathologies selectBranch (II)I' bytes='212' count='4000' iicount='4000' level='2' stamp='1.467'>
<phase name='setup' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='4000'/>
<phase name='buildIR' stamp='1.467'>
<parse method='1250'  stamp='1.467'>
<phase name='parse_hir' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='gvn' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='optimize_null_checks' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase_done stamp='1.467'/>
</phase>
<phase name='emit_lir' stamp='1.467'>
<phase name='lirGeneration' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='linearScan' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase_done stamp='1.467'/>
</phase>
<phase name='codeemit' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='codeinstall' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<code_cache total_blobs='1534' nmethods='1125' adapters='322' free_code_cache='247943552'/>
<task_done success='1' nmsize='1424' count='4000' stamp='1.467'/>
</task>
<task compile_id='1179' method='Pathologies computeBigCallee (I)I' bytes='426' count='512' iicount='512' level='2' stamp='1.467'>
<phase name='setup' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='computeBigCallee' return='1112' arguments='1112' flags='8' bytes='426' iicount='512'/>
<phase name='buildIR' stamp='1.467'>
<parse method='1250'  stamp='1.467'>
<phase name='parse_hir' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='gvn' stamp='1.467'>
<phase_done stamp='1.467'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase name='optimize_null_checks' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase_done stamp='1.468'/>
</phase>
<phase name='emit_lir' stamp='1.468'>
<phase name='lirGeneration' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase name='linearScan' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase_done stamp='1.468'/>
</phase>
<phase name='codeemit' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase name='codeinstall' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<code_cache total_blobs='1535' nmethods='1126' adapters='322' free_code_cache='247942144'/>
<task_done success='1' nmsize='848' count='512' stamp='1.468'/>
</task>
<task compile_id='1180' method='Pathologies selectBranch (II)I' bytes='212' count='6048' iicount='6048' level='3' stamp='1.468'>
<phase name='setup' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1178' compiler='c1' level='2' iicount='6048'/>
<phase name='buildIR' stamp='1.468'>
<parse method='1250'  stamp='1.468'>
<phase name='parse_hir' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase name='gvn' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase name='optimize_null_checks' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase_done stamp='1.468'/>
</phase>
<phase name='emit_lir' stamp='1.468'>
<phase name='lirGeneration' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase name='linearScan' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase_done stamp='1.468'/>
</phase>
<phase name='codeemit' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<phase name='codeinstall' stamp='1.468'>
<phase_done stamp='1.468'/>
</phase>
<code_cache total_blobs='1536' nmethods='1127' adapters='322' free_code_cache='247938176'/>
<task_done success='1' nmsize='2288' count='6048' stamp='1.468'/>
</task>
<task compile_id='1182' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' osr_bci='10' level='3' stamp='1.482'>
<phase name='setup' stamp='1.482'>
<phase_done stamp='1.482'/>
</phase>
<type id='1112' name='int'/>
<klass id='1251' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1252' holder='1249' name='sumAreas' return='1112' arguments='1251' flags='8' bytes='40' iicount='61'/>
<phase name='buildIR' stamp='1.483'>
<parse method='1252'  stamp='1.483'>
<phase name='parse_hir' stamp='1.483'>
<bc code='185' bci='25'/>
<klass id='1250' name='Pathologies$Shape' flags='1544'/>
<method id='1254' holder='1250' name='getArea' return='1112' flags='1025' bytes='0' iicount='1'/>
<call method='1254' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
<phase_done stamp='1.483'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='gvn' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='optimize_null_checks' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase_done stamp='1.483'/>
</phase>
<phase name='emit_lir' stamp='1.483'>
<phase name='lirGeneration' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='linearScan' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase_done stamp='1.483'/>
</phase>
<phase name='codeemit' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='codeinstall' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<code_cache total_blobs='1537' nmethods='1128' adapters='322' free_code_cache='247936384'/>
<task_done success='1' nmsize='768' count='61' backedge_count='60416' stamp='1.483'/>
</task>
<task compile_id='1183' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' level='3' stamp='1.483'>
<phase name='setup' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<type id='1112' name='int'/>
<klass id='1251' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1252' holder='1249' name='sumAreas' return='1112' arguments='1251' flags='8' bytes='40' iicount='61'/>
<phase name='buildIR' stamp='1.483'>
<parse method='1252'  stamp='1.483'>
<phase name='parse_hir' stamp='1.483'>
<bc code='185' bci='25'/>
<klass id='1250' name='Pathologies$Shape' flags='1544'/>
<method id='1254' holder='1250' name='getArea' return='1112' flags='1025' bytes='0' iicount='1'/>
<call method='1254' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
<phase_done stamp='1.483'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='gvn' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='optimize_null_checks' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase_done stamp='1.483'/>
</phase>
<phase name='emit_lir' stamp='1.483'>
<phase name='lirGeneration' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='linearScan' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase_done stamp='1.483'/>
</phase>
<phase name='codeemit' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<phase name='codeinstall' stamp='1.483'>
<phase_done stamp='1.483'/>
</phase>
<code_cache total_blobs='1538' nmethods='1129' adapters='322' free_code_cache='247934720'/>
<task_done success='1' nmsize='672' count='61' backedge_count='60416' stamp='1.483'/>
</task>
<task compile_id='1184' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='84' backedge_count='84000' iicount='84' osr_bci='4' level='3' stamp='1.487'>
<phase name='setup' stamp='1.487'>
<phase_done stamp='1.487'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='84'/>
<phase name='buildIR' stamp='1.487'>
<parse method='1250'  stamp='1.487'>
<phase name='parse_hir' stamp='1.487'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1180' compiler='c1' level='3' iicount='84000'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.488'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='gvn' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='optimize_null_checks' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase_done stamp='1.488'/>
</phase>
<phase name='emit_lir' stamp='1.488'>
<phase name='lirGeneration' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='linearScan' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase_done stamp='1.488'/>
</phase>
<phase name='codeemit' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='codeinstall' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<code_cache total_blobs='1539' nmethods='1130' adapters='322' free_code_cache='247933312'/>
<task_done success='1' nmsize='544' count='84' backedge_count='84000' stamp='1.488'/>
</task>
<task compile_id='1185' method='Pathologies runBranches (I)I' bytes='27' count='86' backedge_count='85024' iicount='86' level='3' stamp='1.488'>
<phase name='setup' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='86'/>
<phase name='buildIR' stamp='1.488'>
<parse method='1250'  stamp='1.488'>
<phase name='parse_hir' stamp='1.488'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1180' compiler='c1' level='3' iicount='85024'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.488'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='gvn' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='optimize_null_checks' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase_done stamp='1.488'/>
</phase>
<phase name='emit_lir' stamp='1.488'>
<phase name='lirGeneration' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='linearScan' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase_done stamp='1.488'/>
</phase>
<phase name='codeemit' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<phase name='codeinstall' stamp='1.488'>
<phase_done stamp='1.488'/>
</phase>
<code_cache total_blobs='1540' nmethods='1131' adapters='322' free_code_cache='247932032'/>
<task_done success='1' nmsize='480' count='86' backedge_count='85024' stamp='1.488'/>
</task>
<task compile_id='1187' method='Pathologies callBigCallee (I)I' bytes='25' count='103' backedge_count='10240' iicount='103' level='2' stamp='1.490'>
<phase name='setup' stamp='1.490'>
<phase_done stamp='1.490'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callBigCallee' return='1112' arguments='1112' flags='8' bytes='25' iicount='103'/>
<phase name='buildIR' stamp='1.490'>
<parse method='1250'  stamp='1.490'>
<phase name='parse_hir' stamp='1.490'>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeBigCallee' return='1112' arguments='1112' flags='8' bytes='426' compile_id='1179' compiler='c1' level='2' iicount='10240'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.490'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.490'>
<phase_done stamp='1.490'/>
</phase>
<phase name='gvn' stamp='1.490'>
<phase_done stamp='1.490'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.490'>
<phase_done stamp='1.490'/>
</phase>
<phase name='optimize_null_checks' stamp='1.490'>
<phase_done stamp='1.490'/>
</phase>
<phase_done stamp='1.490'/>
</phase>
<phase name='emit_lir' stamp='1.490'>
<phase name='lirGeneration' stamp='1.491'>
<phase_done stamp='1.491'/>
</phase>
<phase name='linearScan' stamp='1.491'>
<phase_done stamp='1.491'/>
</phase>
<phase_done stamp='1.491'/>
</phase>
<phase name='codeemit' stamp='1.491'>
<phase_done stamp='1.491'/>
</phase>
<phase name='codeinstall' stamp='1.491'>
<phase_done stamp='1.491'/>
</phase>
<code_cache total_blobs='1541' nmethods='1132' adapters='322' free_code_cache='247930880'/>
<task_done success='1' nmsize='384' count='103' backedge_count='10240' stamp='1.491'/>
</task>
<task compile_id='1188' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='165' backedge_count='16444' iicount='165' osr_bci='2' level='3' stamp='1.499'>
<phase name='setup' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callBigCallee' return='1112' arguments='1112' flags='8' bytes='25' compile_id='1187' compiler='c1' level='2' iicount='165'/>
<phase name='buildIR' stamp='1.499'>
<parse method='1250'  stamp='1.499'>
<phase name='parse_hir' stamp='1.499'>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeBigCallee' return='1112' arguments='1112' flags='8' bytes='426' compile_id='1179' compiler='c1' level='2' iicount='16444'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.499'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='gvn' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='optimize_null_checks' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase_done stamp='1.499'/>
</phase>
<phase name='emit_lir' stamp='1.499'>
<phase name='lirGeneration' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='linearScan' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase_done stamp='1.499'/>
</phase>
<phase name='codeemit' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='codeinstall' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<code_cache total_blobs='1542' nmethods='1133' adapters='322' free_code_cache='247929600'/>
<task_done success='1' nmsize='512' count='165' backedge_count='16444' stamp='1.499'/>
</task>
<task compile_id='1189' method='Pathologies callBigCallee (I)I' bytes='25' count='165' backedge_count='16444' iicount='165' level='3' stamp='1.499'>
<phase name='setup' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callBigCallee' return='1112' arguments='1112' flags='8' bytes='25' compile_id='1187' compiler='c1' level='2' iicount='165'/>
<phase name='buildIR' stamp='1.499'>
<parse method='1250'  stamp='1.499'>
<phase name='parse_hir' stamp='1.499'>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeBigCallee' return='1112' arguments='1112' flags='8' bytes='426' compile_id='1179' compiler='c1' level='2' iicount='16444'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.499'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='gvn' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='optimize_null_checks' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase_done stamp='1.499'/>
</phase>
<phase name='emit_lir' stamp='1.499'>
<phase name='lirGeneration' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='linearScan' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase_done stamp='1.499'/>
</phase>
<phase name='codeemit' stamp='1.499'>
<phase_done stamp='1.499'/>
</phase>
<phase name='codeinstall' stamp='1.499'>
<phase_done stamp='1.500'/>
</phase>
<code_cache total_blobs='1543' nmethods='1134' adapters='322' free_code_cache='247928320'/>
<task_done success='1' nmsize='480' count='165' backedge_count='16444' stamp='1.500'/>
</task>
<task compile_id='1190' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' level='2' stamp='1.505'>
<phase name='setup' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callHuge' return='1112' arguments='1112' flags='8' bytes='25' iicount='205'/>
<phase name='buildIR' stamp='1.505'>
<parse method='1250'  stamp='1.505'>
<phase name='parse_hir' stamp='1.505'>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeHuge' return='1112' arguments='1112' flags='8' bytes='8492' iicount='2048'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.505'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<phase name='gvn' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<phase name='optimize_null_checks' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<phase_done stamp='1.505'/>
</phase>
<phase name='emit_lir' stamp='1.505'>
<phase name='lirGeneration' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<phase name='linearScan' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<phase_done stamp='1.505'/>
</phase>
<phase name='codeemit' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<phase name='codeinstall' stamp='1.505'>
<phase_done stamp='1.505'/>
</phase>
<code_cache total_blobs='1544' nmethods='1135' adapters='322' free_code_cache='247927168'/>
<task_done success='1' nmsize='384' count='205' backedge_count='2048' stamp='1.505'/>
</task>
<task compile_id='1195' compile_kind='osr' method='Pathologies callHuge (I)I' bytes='25' count='1639' backedge_count='16389' iicount='1639' osr_bci='2' level='3' stamp='1.841'>
<phase name='setup' stamp='1.841'>
<phase_done stamp='1.841'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callHuge' return='1112' arguments='1112' flags='8' bytes='25' compile_id='1190' compiler='c1' level='2' iicount='1640'/>
<phase name='buildIR' stamp='1.841'>
<parse method='1250'  stamp='1.841'>
<phase name='parse_hir' stamp='1.841'>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeHuge' return='1112' arguments='1112' flags='8' bytes='8492' iicount='16400'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.841'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.841'>
<phase_done stamp='1.841'/>
</phase>
<phase name='gvn' stamp='1.841'>
<phase_done stamp='1.841'/>
</phase>
<phase name='optimize_null_checks' stamp='1.841'>
<phase_done stamp='1.841'/>
</phase>
<phase_done stamp='1.841'/>
</phase>
<phase name='emit_lir' stamp='1.841'>
<phase name='lirGeneration' stamp='1.841'>
<phase_done stamp='1.841'/>
</phase>
<phase name='linearScan' stamp='1.841'>
<phase_done stamp='1.841'/>
</phase>
<phase_done stamp='1.841'/>
</phase>
<phase name='codeemit' stamp='1.841'>
<phase_done stamp='1.841'/>
</phase>
<phase name='codeinstall' stamp='1.841'>
<phase_done stamp='1.842'/>
</phase>
<code_cache total_blobs='1571' nmethods='1162' adapters='322' free_code_cache='247878784'/>
<task_done success='1' nmsize='512' count='1642' backedge_count='16418' stamp='1.842'/>
</task>
<task compile_id='1196' method='Pathologies selectBranch (II)I' bytes='212' count='1513321' iicount='1513323' decompiles='1' unstable_if_traps='1' level='3' stamp='1.948'>
<phase name='setup' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1513500'/>
<phase name='buildIR' stamp='1.948'>
<parse method='1250'  stamp='1.948'>
<phase name='parse_hir' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
<phase name='gvn' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
<phase name='optimize_null_checks' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
<phase_done stamp='1.948'/>
</phase>
<phase name='emit_lir' stamp='1.948'>
<phase name='lirGeneration' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
<phase name='linearScan' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
<phase_done stamp='1.948'/>
</phase>
<phase name='codeemit' stamp='1.948'>
<phase_done stamp='1.948'/>
</phase>
<phase name='codeinstall' stamp='1.948'>
<phase_done stamp='1.949'/>
</phase>
<code_cache total_blobs='1578' nmethods='1169' adapters='322' free_code_cache='247836032'/>
<task_done success='1' nmsize='2288' count='1514999' stamp='1.949'/>
</task>
<task compile_id='1199' method='Pathologies callHuge (I)I' bytes='25' count='2048' backedge_count='20472' iicount='2048' level='3' stamp='1.971'>
<phase name='setup' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callHuge' return='1112' arguments='1112' flags='8' bytes='25' compile_id='1190' compiler='c1' level='2' iicount='2048'/>
<phase name='buildIR' stamp='1.971'>
<parse method='1250'  stamp='1.971'>
<phase name='parse_hir' stamp='1.971'>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeHuge' return='1112' arguments='1112' flags='8' bytes='8492' iicount='20480'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='1.971'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<phase name='gvn' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<phase name='optimize_null_checks' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<phase_done stamp='1.971'/>
</phase>
<phase name='emit_lir' stamp='1.971'>
<phase name='lirGeneration' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<phase name='linearScan' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<phase_done stamp='1.971'/>
</phase>
<phase name='codeemit' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<phase name='codeinstall' stamp='1.971'>
<phase_done stamp='1.971'/>
</phase>
<code_cache total_blobs='1581' nmethods='1172' adapters='322' free_code_cache='247828992'/>
<task_done success='1' nmsize='480' count='2049' backedge_count='20490' stamp='1.971'/>
</task>
<task compile_id='1203' method='Pathologies selectBranch (II)I' bytes='212' count='1557881' iicount='1557883' decompiles='2' unstable_if_traps='2' level='3' stamp='2.178'>
<phase name='setup' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1558140'/>
<phase name='buildIR' stamp='2.178'>
<parse method='1250'  stamp='2.178'>
<phase name='parse_hir' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<phase name='gvn' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<phase name='optimize_null_checks' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<phase_done stamp='2.178'/>
</phase>
<phase name='emit_lir' stamp='2.178'>
<phase name='lirGeneration' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<phase name='linearScan' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<phase_done stamp='2.178'/>
</phase>
<phase name='codeemit' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<phase name='codeinstall' stamp='2.178'>
<phase_done stamp='2.178'/>
</phase>
<code_cache total_blobs='1606' nmethods='1197' adapters='322' free_code_cache='247783168'/>
<task_done success='1' nmsize='2288' count='1559530' stamp='2.178'/>
</task>
<task compile_id='1207' method='Pathologies selectBranch (II)I' bytes='212' count='1609752' iicount='1609752' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' level='3' stamp='2.320'>
<phase name='setup' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1609905'/>
<phase name='buildIR' stamp='2.320'>
<parse method='1250'  stamp='2.320'>
<phase name='parse_hir' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='gvn' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='optimize_null_checks' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase_done stamp='2.320'/>
</phase>
<phase name='emit_lir' stamp='2.320'>
<phase name='lirGeneration' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='linearScan' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase_done stamp='2.320'/>
</phase>
<phase name='codeemit' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='codeinstall' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<code_cache total_blobs='1610' nmethods='1201' adapters='322' free_code_cache='247775232'/>
<task_done success='1' nmsize='2288' count='1611528' stamp='2.320'/>
</task>
<task compile_id='1208' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1623' backedge_count='1611536' iicount='1623' decompiles='5' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='2.320'>
<phase name='setup' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='1623'/>
<phase name='buildIR' stamp='2.320'>
<parse method='1250'  stamp='2.320'>
<phase name='parse_hir' stamp='2.320'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1207' compiler='c1' level='3' iicount='1611528'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='2.320'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='gvn' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='optimize_null_checks' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase_done stamp='2.320'/>
</phase>
<phase name='emit_lir' stamp='2.320'>
<phase name='lirGeneration' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='linearScan' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase_done stamp='2.320'/>
</phase>
<phase name='codeemit' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<phase name='codeinstall' stamp='2.320'>
<phase_done stamp='2.320'/>
</phase>
<code_cache total_blobs='1611' nmethods='1202' adapters='322' free_code_cache='247773824'/>
<task_done success='1' nmsize='544' count='1624' backedge_count='1612536' stamp='2.320'/>
</task>
<task compile_id='1209' method='Pathologies runBranches (I)I' bytes='27' count='1626' backedge_count='1614536' iicount='1626' decompiles='5' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.322'>
<phase name='setup' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='1626'/>
<phase name='buildIR' stamp='2.322'>
<parse method='1250'  stamp='2.322'>
<phase name='parse_hir' stamp='2.322'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1207' compiler='c1' level='3' iicount='1614528'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='2.322'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<phase name='gvn' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<phase name='optimize_null_checks' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<phase_done stamp='2.322'/>
</phase>
<phase name='emit_lir' stamp='2.322'>
<phase name='lirGeneration' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<phase name='linearScan' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<phase_done stamp='2.322'/>
</phase>
<phase name='codeemit' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<phase name='codeinstall' stamp='2.322'>
<phase_done stamp='2.322'/>
</phase>
<code_cache total_blobs='1612' nmethods='1203' adapters='322' free_code_cache='247772544'/>
<task_done success='1' nmsize='480' count='1626' backedge_count='1614536' stamp='2.322'/>
</task>
<task compile_id='1213' method='Pathologies selectBranch (II)I' bytes='212' count='1619816' iicount='1619818' decompiles='4' unstable_if_traps='7' overflow_recompiles='3' level='3' stamp='2.473'>
<phase name='setup' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1619856'/>
<phase name='buildIR' stamp='2.474'>
<parse method='1250'  stamp='2.474'>
<phase name='parse_hir' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='gvn' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='optimize_null_checks' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase_done stamp='2.474'/>
</phase>
<phase name='emit_lir' stamp='2.474'>
<phase name='lirGeneration' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='linearScan' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase_done stamp='2.474'/>
</phase>
<phase name='codeemit' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='codeinstall' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<code_cache total_blobs='1616' nmethods='1207' adapters='322' free_code_cache='247761664'/>
<task_done success='1' nmsize='2288' count='1621525' stamp='2.474'/>
</task>
<task compile_id='1214' method='Pathologies runBranches (I)I' bytes='27' count='1883' backedge_count='1872550' iicount='1883' decompiles='7' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.474'>
<phase name='setup' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='1883'/>
<phase name='buildIR' stamp='2.474'>
<parse method='1250'  stamp='2.474'>
<phase name='parse_hir' stamp='2.474'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1213' compiler='c1' level='3' iicount='1621525'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='2.474'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='gvn' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='optimize_null_checks' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase_done stamp='2.474'/>
</phase>
<phase name='emit_lir' stamp='2.474'>
<phase name='lirGeneration' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='linearScan' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase_done stamp='2.474'/>
</phase>
<phase name='codeemit' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<phase name='codeinstall' stamp='2.474'>
<phase_done stamp='2.474'/>
</phase>
<code_cache total_blobs='1617' nmethods='1208' adapters='322' free_code_cache='247760384'/>
<task_done success='1' nmsize='480' count='1884' backedge_count='1873550' stamp='2.474'/>
</task>
<task compile_id='1218' method='Pathologies selectBranch (II)I' bytes='212' count='1629792' iicount='1629794' decompiles='5' unstable_if_traps='10' overflow_recompiles='5' level='3' stamp='2.667'>
<phase name='setup' stamp='2.667'>
<phase_done stamp='2.667'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1630023'/>
<phase name='buildIR' stamp='2.667'>
<parse method='1250'  stamp='2.667'>
<phase name='parse_hir' stamp='2.667'>
<phase_done stamp='2.667'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.667'>
<phase_done stamp='2.667'/>
</phase>
<phase name='gvn' stamp='2.667'>
<phase_done stamp='2.667'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.667'>
<phase_done stamp='2.667'/>
</phase>
<phase name='optimize_null_checks' stamp='2.667'>
<phase_done stamp='2.668'/>
</phase>
<phase_done stamp='2.668'/>
</phase>
<phase name='emit_lir' stamp='2.668'>
<phase name='lirGeneration' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase name='linearScan' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase_done stamp='2.668'/>
</phase>
<phase name='codeemit' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase name='codeinstall' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<code_cache total_blobs='1621' nmethods='1212' adapters='322' free_code_cache='247748992'/>
<task_done success='1' nmsize='2288' count='1631522' stamp='2.668'/>
</task>
<task compile_id='1219' method='Pathologies runBranches (I)I' bytes='27' count='2033' backedge_count='2023558' iicount='2033' decompiles='9' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.668'>
<phase name='setup' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='2033'/>
<phase name='buildIR' stamp='2.668'>
<parse method='1250'  stamp='2.668'>
<phase name='parse_hir' stamp='2.668'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1218' compiler='c1' level='3' iicount='1631522'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='2.668'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase name='gvn' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase name='optimize_null_checks' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase_done stamp='2.668'/>
</phase>
<phase name='emit_lir' stamp='2.668'>
<phase name='lirGeneration' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase name='linearScan' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase_done stamp='2.668'/>
</phase>
<phase name='codeemit' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<phase name='codeinstall' stamp='2.668'>
<phase_done stamp='2.668'/>
</phase>
<code_cache total_blobs='1622' nmethods='1213' adapters='322' free_code_cache='247747712'/>
<task_done success='1' nmsize='480' count='2034' backedge_count='2024558' stamp='2.668'/>
</task>
<task compile_id='1223' method='Pathologies selectBranch (II)I' bytes='212' count='1640802' iicount='1640803' decompiles='6' unstable_if_traps='13' overflow_recompiles='7' level='3' stamp='2.821'>
<phase name='setup' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1641006'/>
<phase name='buildIR' stamp='2.821'>
<parse method='1250'  stamp='2.821'>
<phase name='parse_hir' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<phase name='gvn' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<phase name='optimize_null_checks' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<phase_done stamp='2.821'/>
</phase>
<phase name='emit_lir' stamp='2.821'>
<phase name='lirGeneration' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<phase name='linearScan' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<phase_done stamp='2.821'/>
</phase>
<phase name='codeemit' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<phase name='codeinstall' stamp='2.821'>
<phase_done stamp='2.821'/>
</phase>
<code_cache total_blobs='1626' nmethods='1217' adapters='322' free_code_cache='247736192'/>
<task_done success='1' nmsize='2288' count='1641910' stamp='2.822'/>
</task>
<task compile_id='1224' method='Pathologies runBranches (I)I' bytes='27' count='2201' backedge_count='2192539' iicount='2201' decompiles='11' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.822'>
<phase name='setup' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='2201'/>
<phase name='buildIR' stamp='2.822'>
<parse method='1250'  stamp='2.822'>
<phase name='parse_hir' stamp='2.822'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1223' compiler='c1' level='3' iicount='1642519'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='2.822'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<phase name='gvn' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<phase name='rangeCheckElimination' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<phase name='optimize_null_checks' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<phase_done stamp='2.822'/>
</phase>
<phase name='emit_lir' stamp='2.822'>
<phase name='lirGeneration' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<phase name='linearScan' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<phase_done stamp='2.822'/>
</phase>
<phase name='codeemit' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<phase name='codeinstall' stamp='2.822'>
<phase_done stamp='2.822'/>
</phase>
<code_cache total_blobs='1627' nmethods='1218' adapters='322' free_code_cache='247734912'/>
<task_done success='1' nmsize='480' count='2202' backedge_count='2193563' stamp='2.822'/>
</task>
<task compile_id='1228' method='Pathologies selectBranch (II)I' bytes='212' count='1656576' iicount='1656576' decompiles='7' unstable_if_traps='16' overflow_recompiles='9' level='3' stamp='3.006'>
<phase name='setup' stamp='3.006'>
<phase_done stamp='3.006'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1656576'/>
<phase name='buildIR' stamp='3.006'>
<parse method='1250'  stamp='3.006'>
<phase name='parse_hir' stamp='3.006'>
<phase_done stamp='3.007'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='gvn' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='optimize_null_checks' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase_done stamp='3.007'/>
</phase>
<phase name='emit_lir' stamp='3.007'>
<phase name='lirGeneration' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='linearScan' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase_done stamp='3.007'/>
</phase>
<phase name='codeemit' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='codeinstall' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<code_cache total_blobs='1631' nmethods='1222' adapters='322' free_code_cache='247722624'/>
<task_done success='1' nmsize='2288' count='1656576' stamp='3.007'/>
</task>
<task compile_id='1229' method='Pathologies runBranches (I)I' bytes='27' count='2372' backedge_count='2364448' iicount='2372' decompiles='12' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.007'>
<phase name='setup' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='2372'/>
<phase name='buildIR' stamp='3.007'>
<parse method='1250'  stamp='3.007'>
<phase name='parse_hir' stamp='3.007'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1228' compiler='c1' level='3' iicount='1657396'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='3.007'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='gvn' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='optimize_null_checks' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase_done stamp='3.007'/>
</phase>
<phase name='emit_lir' stamp='3.007'>
<phase name='lirGeneration' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='linearScan' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase_done stamp='3.007'/>
</phase>
<phase name='codeemit' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<phase name='codeinstall' stamp='3.007'>
<phase_done stamp='3.007'/>
</phase>
<code_cache total_blobs='1632' nmethods='1223' adapters='322' free_code_cache='247721344'/>
<task_done success='1' nmsize='480' count='2372' backedge_count='2364448' stamp='3.007'/>
</task>
<task compile_id='1233' method='Pathologies selectBranch (II)I' bytes='212' count='1663104' iicount='1663104' decompiles='8' unstable_if_traps='19' overflow_recompiles='11' level='3' stamp='3.187'>
<phase name='setup' stamp='3.187'>
<phase_done stamp='3.187'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1663104'/>
<phase name='buildIR' stamp='3.187'>
<parse method='1250'  stamp='3.187'>
<phase name='parse_hir' stamp='3.187'>
<phase_done stamp='3.187'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.187'>
<phase_done stamp='3.187'/>
</phase>
<phase name='gvn' stamp='3.187'>
<phase_done stamp='3.187'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.187'>
<phase_done stamp='3.187'/>
</phase>
<phase name='optimize_null_checks' stamp='3.187'>
<phase_done stamp='3.187'/>
</phase>
<phase_done stamp='3.187'/>
</phase>
<phase name='emit_lir' stamp='3.187'>
<phase name='lirGeneration' stamp='3.187'>
<phase_done stamp='3.187'/>
</phase>
<phase name='linearScan' stamp='3.187'>
<phase_done stamp='3.188'/>
</phase>
<phase_done stamp='3.188'/>
</phase>
<phase name='codeemit' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<phase name='codeinstall' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<code_cache total_blobs='1636' nmethods='1227' adapters='322' free_code_cache='247709056'/>
<task_done success='1' nmsize='2288' count='1663104' stamp='3.188'/>
</task>
<task compile_id='1234' method='Pathologies runBranches (I)I' bytes='27' count='2540' backedge_count='2533408' iicount='2540' decompiles='14' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.188'>
<phase name='setup' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='2540'/>
<phase name='buildIR' stamp='3.188'>
<parse method='1250'  stamp='3.188'>
<phase name='parse_hir' stamp='3.188'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1233' compiler='c1' level='3' iicount='1663803'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='3.188'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<phase name='gvn' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<phase name='optimize_null_checks' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<phase_done stamp='3.188'/>
</phase>
<phase name='emit_lir' stamp='3.188'>
<phase name='lirGeneration' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<phase name='linearScan' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<phase_done stamp='3.188'/>
</phase>
<phase name='codeemit' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<phase name='codeinstall' stamp='3.188'>
<phase_done stamp='3.188'/>
</phase>
<code_cache total_blobs='1637' nmethods='1228' adapters='322' free_code_cache='247707776'/>
<task_done success='1' nmsize='480' count='2540' backedge_count='2533408' stamp='3.188'/>
</task>
<task compile_id='1241' method='Pathologies runBranches (I)I' bytes='27' count='2724' backedge_count='2717728' iicount='2724' decompiles='16' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.368'>
<phase name='setup' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='2724'/>
<phase name='buildIR' stamp='3.368'>
<parse method='1250'  stamp='3.368'>
<phase name='parse_hir' stamp='3.368'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1669619'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='3.368'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='gvn' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='optimize_null_checks' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase_done stamp='3.368'/>
</phase>
<phase name='emit_lir' stamp='3.368'>
<phase name='lirGeneration' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='linearScan' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase_done stamp='3.368'/>
</phase>
<phase name='codeemit' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='codeinstall' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<code_cache total_blobs='1643' nmethods='1234' adapters='322' free_code_cache='247696000'/>
<task_done success='1' nmsize='480' count='2725' backedge_count='2718765' stamp='3.368'/>
</task>
<task compile_id='1240' method='Pathologies selectBranch (II)I' bytes='212' count='1670386' iicount='1670387' decompiles='9' unstable_if_traps='23' overflow_recompiles='14' level='3' stamp='3.368'>
<phase name='setup' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1670434'/>
<phase name='buildIR' stamp='3.368'>
<parse method='1250'  stamp='3.368'>
<phase name='parse_hir' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='gvn' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='optimize_null_checks' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase_done stamp='3.368'/>
</phase>
<phase name='emit_lir' stamp='3.368'>
<phase name='lirGeneration' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='linearScan' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase_done stamp='3.368'/>
</phase>
<phase name='codeemit' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<phase name='codeinstall' stamp='3.368'>
<phase_done stamp='3.368'/>
</phase>
<code_cache total_blobs='1644' nmethods='1235' adapters='322' free_code_cache='247692032'/>
<task_done success='1' nmsize='2288' count='1671373' stamp='3.368'/>
</task>
<task compile_id='1246' method='Pathologies runBranches (I)I' bytes='27' count='2895' backedge_count='2890596' iicount='2895' decompiles='19' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.542'>
<phase name='setup' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='2895'/>
<phase name='buildIR' stamp='3.542'>
<parse method='1250'  stamp='3.542'>
<phase name='parse_hir' stamp='3.542'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1685114'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='3.542'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='gvn' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='optimize_null_checks' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase_done stamp='3.542'/>
</phase>
<phase name='emit_lir' stamp='3.542'>
<phase name='lirGeneration' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='linearScan' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase_done stamp='3.542'/>
</phase>
<phase name='codeemit' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='codeinstall' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<code_cache total_blobs='1648' nmethods='1239' adapters='322' free_code_cache='247681408'/>
<task_done success='1' nmsize='480' count='2895' backedge_count='2890596' stamp='3.542'/>
</task>
<task compile_id='1245' method='Pathologies selectBranch (II)I' bytes='212' count='1685114' iicount='1685114' decompiles='10' unstable_if_traps='26' overflow_recompiles='16' level='3' stamp='3.542'>
<phase name='setup' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1685114'/>
<phase name='buildIR' stamp='3.542'>
<parse method='1250'  stamp='3.542'>
<phase name='parse_hir' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='gvn' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='optimize_null_checks' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase_done stamp='3.542'/>
</phase>
<phase name='emit_lir' stamp='3.542'>
<phase name='lirGeneration' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='linearScan' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase_done stamp='3.542'/>
</phase>
<phase name='codeemit' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<phase name='codeinstall' stamp='3.542'>
<phase_done stamp='3.542'/>
</phase>
<code_cache total_blobs='1649' nmethods='1240' adapters='322' free_code_cache='247677440'/>
<task_done success='1' nmsize='2288' count='1685114' stamp='3.542'/>
</task>
<task compile_id='1251' method='Pathologies runBranches (I)I' bytes='27' count='3128' backedge_count='3124606' iicount='3128' decompiles='21' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.712'>
<phase name='setup' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='3128'/>
<phase name='buildIR' stamp='3.712'>
<parse method='1250'  stamp='3.712'>
<phase name='parse_hir' stamp='3.712'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1699111'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='3.712'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='gvn' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='optimize_null_checks' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase_done stamp='3.712'/>
</phase>
<phase name='emit_lir' stamp='3.712'>
<phase name='lirGeneration' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='linearScan' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase_done stamp='3.712'/>
</phase>
<phase name='codeemit' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='codeinstall' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<code_cache total_blobs='1653' nmethods='1244' adapters='322' free_code_cache='247666304'/>
<task_done success='1' nmsize='480' count='3128' backedge_count='3124606' stamp='3.712'/>
</task>
<task compile_id='1250' method='Pathologies selectBranch (II)I' bytes='212' count='1699111' iicount='1699111' decompiles='11' unstable_if_traps='29' overflow_recompiles='18' level='2' stamp='3.712'>
<phase name='setup' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1699111'/>
<phase name='buildIR' stamp='3.712'>
<parse method='1250'  stamp='3.712'>
<phase name='parse_hir' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='gvn' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='optimize_null_checks' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase_done stamp='3.712'/>
</phase>
<phase name='emit_lir' stamp='3.712'>
<phase name='lirGeneration' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='linearScan' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase_done stamp='3.712'/>
</phase>
<phase name='codeemit' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<phase name='codeinstall' stamp='3.712'>
<phase_done stamp='3.712'/>
</phase>
<code_cache total_blobs='1654' nmethods='1245' adapters='322' free_code_cache='247663232'/>
<task_done success='1' nmsize='1424' count='1699111' stamp='3.712'/>
</task>
<task compile_id='1256' method='Pathologies runBranches (I)I' bytes='27' count='3442' backedge_count='3439621' iicount='3442' decompiles='23' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.922'>
<phase name='setup' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='3442'/>
<phase name='buildIR' stamp='3.923'>
<parse method='1250'  stamp='3.923'>
<phase name='parse_hir' stamp='3.923'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1714108'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='3.923'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='gvn' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='optimize_null_checks' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase_done stamp='3.923'/>
</phase>
<phase name='emit_lir' stamp='3.923'>
<phase name='lirGeneration' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='linearScan' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase_done stamp='3.923'/>
</phase>
<phase name='codeemit' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='codeinstall' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<code_cache total_blobs='1658' nmethods='1249' adapters='322' free_code_cache='247651584'/>
<task_done success='1' nmsize='480' count='3442' backedge_count='3439621' stamp='3.923'/>
</task>
<task compile_id='1255' method='Pathologies selectBranch (II)I' bytes='212' count='1714108' iicount='1714108' decompiles='12' unstable_if_traps='32' overflow_recompiles='20' level='2' stamp='3.923'>
<phase name='setup' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1714108'/>
<phase name='buildIR' stamp='3.923'>
<parse method='1250'  stamp='3.923'>
<phase name='parse_hir' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='gvn' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='rangeCheckElimination' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='optimize_null_checks' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase_done stamp='3.923'/>
</phase>
<phase name='emit_lir' stamp='3.923'>
<phase name='lirGeneration' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='linearScan' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase_done stamp='3.923'/>
</phase>
<phase name='codeemit' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<phase name='codeinstall' stamp='3.923'>
<phase_done stamp='3.923'/>
</phase>
<code_cache total_blobs='1659' nmethods='1250' adapters='322' free_code_cache='247648512'/>
<task_done success='1' nmsize='1424' count='1714108' stamp='3.923'/>
</task>
<task compile_id='1260' method='Pathologies selectBranch (II)I' bytes='212' count='1715590' iicount='1715590' decompiles='13' unstable_if_traps='34' overflow_recompiles='21' level='3' stamp='4.230'>
<phase name='setup' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1715770'/>
<phase name='buildIR' stamp='4.230'>
<parse method='1250'  stamp='4.230'>
<phase name='parse_hir' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='gvn' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='optimize_null_checks' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase_done stamp='4.230'/>
</phase>
<phase name='emit_lir' stamp='4.230'>
<phase name='lirGeneration' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='linearScan' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase_done stamp='4.230'/>
</phase>
<phase name='codeemit' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='codeinstall' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<code_cache total_blobs='1663' nmethods='1254' adapters='322' free_code_cache='247633920'/>
<task_done success='1' nmsize='2288' count='1716540' stamp='4.230'/>
</task>
<task compile_id='1261' method='Pathologies runBranches (I)I' bytes='27' count='3608' backedge_count='3606275' iicount='3608' decompiles='25' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='4.230'>
<phase name='setup' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='3608'/>
<phase name='buildIR' stamp='4.230'>
<parse method='1250'  stamp='4.230'>
<phase name='parse_hir' stamp='4.230'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1260' compiler='c1' level='3' iicount='1717345'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='4.230'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='gvn' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='optimize_null_checks' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase_done stamp='4.230'/>
</phase>
<phase name='emit_lir' stamp='4.230'>
<phase name='lirGeneration' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='linearScan' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase_done stamp='4.230'/>
</phase>
<phase name='codeemit' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='codeinstall' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<code_cache total_blobs='1664' nmethods='1255' adapters='322' free_code_cache='247632640'/>
<task_done success='1' nmsize='480' count='3609' backedge_count='3607519' stamp='4.230'/>
</task>
<task compile_id='1262' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3609' backedge_count='3607630' iicount='3609' decompiles='25' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='4.230'>
<phase name='setup' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1261' compiler='c1' level='3' iicount='3609'/>
<phase name='buildIR' stamp='4.230'>
<parse method='1250'  stamp='4.230'>
<phase name='parse_hir' stamp='4.230'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1260' compiler='c1' level='3' iicount='1718345'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='4.230'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='gvn' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='optimize_null_checks' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase_done stamp='4.230'/>
</phase>
<phase name='emit_lir' stamp='4.230'>
<phase name='lirGeneration' stamp='4.230'>
<phase_done stamp='4.230'/>
</phase>
<phase name='linearScan' stamp='4.230'>
<phase_done stamp='4.231'/>
</phase>
<phase_done stamp='4.231'/>
</phase>
<phase name='codeemit' stamp='4.231'>
<phase_done stamp='4.231'/>
</phase>
<phase name='codeinstall' stamp='4.231'>
<phase_done stamp='4.231'/>
</phase>
<code_cache total_blobs='1665' nmethods='1256' adapters='322' free_code_cache='247631232'/>
<task_done success='1' nmsize='544' count='3610' backedge_count='3608630' stamp='4.231'/>
</task>
<task compile_id='1266' method='Pathologies selectBranch (II)I' bytes='212' count='1726624' iicount='1726624' decompiles='14' unstable_if_traps='37' overflow_recompiles='23' level='3' stamp='4.451'>
<phase name='setup' stamp='4.451'>
<phase_done stamp='4.451'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1726833'/>
<phase name='buildIR' stamp='4.451'>
<parse method='1250'  stamp='4.451'>
<phase name='parse_hir' stamp='4.451'>
<phase_done stamp='4.451'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.451'>
<phase_done stamp='4.451'/>
</phase>
<phase name='gvn' stamp='4.451'>
<phase_done stamp='4.451'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.451'>
<phase_done stamp='4.451'/>
</phase>
<phase name='optimize_null_checks' stamp='4.451'>
<phase_done stamp='4.451'/>
</phase>
<phase_done stamp='4.451'/>
</phase>
<phase name='emit_lir' stamp='4.451'>
<phase name='lirGeneration' stamp='4.451'>
<phase_done stamp='4.451'/>
</phase>
<phase name='linearScan' stamp='4.451'>
<phase_done stamp='4.452'/>
</phase>
<phase_done stamp='4.452'/>
</phase>
<phase name='codeemit' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<phase name='codeinstall' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<code_cache total_blobs='1669' nmethods='1260' adapters='322' free_code_cache='247617792'/>
<task_done success='1' nmsize='2288' count='1727976' stamp='4.452'/>
</task>
<task compile_id='1267' method='Pathologies runBranches (I)I' bytes='27' count='3768' backedge_count='3767555' iicount='3768' decompiles='27' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='4.452'>
<phase name='setup' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='3768'/>
<phase name='buildIR' stamp='4.452'>
<parse method='1250'  stamp='4.452'>
<phase name='parse_hir' stamp='4.452'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1266' compiler='c1' level='3' iicount='1728333'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='4.452'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<phase name='gvn' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<phase name='optimize_null_checks' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<phase_done stamp='4.452'/>
</phase>
<phase name='emit_lir' stamp='4.452'>
<phase name='lirGeneration' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<phase name='linearScan' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<phase_done stamp='4.452'/>
</phase>
<phase name='codeemit' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<phase name='codeinstall' stamp='4.452'>
<phase_done stamp='4.452'/>
</phase>
<code_cache total_blobs='1670' nmethods='1261' adapters='322' free_code_cache='247616512'/>
<task_done success='1' nmsize='480' count='3769' backedge_count='3768636' stamp='4.452'/>
</task>
<task compile_id='1271' method='Pathologies selectBranch (II)I' bytes='212' count='1743429' iicount='1743429' decompiles='15' unstable_if_traps='40' overflow_recompiles='25' level='3' stamp='4.693'>
<phase name='setup' stamp='4.693'>
<phase_done stamp='4.693'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1743592'/>
<phase name='buildIR' stamp='4.693'>
<parse method='1250'  stamp='4.693'>
<phase name='parse_hir' stamp='4.693'>
<phase_done stamp='4.694'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='gvn' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='optimize_null_checks' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase_done stamp='4.694'/>
</phase>
<phase name='emit_lir' stamp='4.694'>
<phase name='lirGeneration' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='linearScan' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase_done stamp='4.694'/>
</phase>
<phase name='codeemit' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='codeinstall' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<code_cache total_blobs='1674' nmethods='1265' adapters='322' free_code_cache='247604864'/>
<task_done success='1' nmsize='2288' count='1744602' stamp='4.694'/>
</task>
<task compile_id='1272' method='Pathologies runBranches (I)I' bytes='27' count='3895' backedge_count='3895328' iicount='3895' decompiles='29' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='4.694'>
<phase name='setup' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='3895'/>
<phase name='buildIR' stamp='4.694'>
<parse method='1250'  stamp='4.694'>
<phase name='parse_hir' stamp='4.694'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1271' compiler='c1' level='3' iicount='1745330'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='4.694'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='gvn' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='optimize_null_checks' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase_done stamp='4.694'/>
</phase>
<phase name='emit_lir' stamp='4.694'>
<phase name='lirGeneration' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='linearScan' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase_done stamp='4.694'/>
</phase>
<phase name='codeemit' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='codeinstall' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<code_cache total_blobs='1675' nmethods='1266' adapters='322' free_code_cache='247603584'/>
<task_done success='1' nmsize='480' count='3896' backedge_count='3896078' stamp='4.694'/>
</task>
<task compile_id='1273' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3896' backedge_count='3896386' iicount='3896' decompiles='29' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='4.694'>
<phase name='setup' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1272' compiler='c1' level='3' iicount='3896'/>
<phase name='buildIR' stamp='4.694'>
<parse method='1250'  stamp='4.694'>
<phase name='parse_hir' stamp='4.694'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1271' compiler='c1' level='3' iicount='1746330'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='4.694'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='gvn' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='optimize_null_checks' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase_done stamp='4.694'/>
</phase>
<phase name='emit_lir' stamp='4.694'>
<phase name='lirGeneration' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='linearScan' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase_done stamp='4.694'/>
</phase>
<phase name='codeemit' stamp='4.694'>
<phase_done stamp='4.694'/>
</phase>
<phase name='codeinstall' stamp='4.694'>
<phase_done stamp='4.695'/>
</phase>
<code_cache total_blobs='1676' nmethods='1267' adapters='322' free_code_cache='247602176'/>
<task_done success='1' nmsize='544' count='3897' backedge_count='3897639' stamp='4.695'/>
</task>
<task compile_id='1277' method='Pathologies selectBranch (II)I' bytes='212' count='1750570' iicount='1750570' decompiles='16' unstable_if_traps='43' overflow_recompiles='27' level='3' stamp='4.929'>
<phase name='setup' stamp='4.929'>
<phase_done stamp='4.929'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1750774'/>
<phase name='buildIR' stamp='4.929'>
<parse method='1250'  stamp='4.929'>
<phase name='parse_hir' stamp='4.929'>
<phase_done stamp='4.930'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='gvn' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='optimize_null_checks' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase_done stamp='4.930'/>
</phase>
<phase name='emit_lir' stamp='4.930'>
<phase name='lirGeneration' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='linearScan' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase_done stamp='4.930'/>
</phase>
<phase name='codeemit' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='codeinstall' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<code_cache total_blobs='1680' nmethods='1271' adapters='322' free_code_cache='247590272'/>
<task_done success='1' nmsize='2288' count='1752017' stamp='4.930'/>
</task>
<task compile_id='1278' method='Pathologies runBranches (I)I' bytes='27' count='4017' backedge_count='4018645' iicount='4017' decompiles='31' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='4.930'>
<phase name='setup' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='4017'/>
<phase name='buildIR' stamp='4.930'>
<parse method='1250'  stamp='4.930'>
<phase name='parse_hir' stamp='4.930'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1277' compiler='c1' level='3' iicount='1752327'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='4.930'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='gvn' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='optimize_null_checks' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase_done stamp='4.930'/>
</phase>
<phase name='emit_lir' stamp='4.930'>
<phase name='lirGeneration' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='linearScan' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase_done stamp='4.930'/>
</phase>
<phase name='codeemit' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<phase name='codeinstall' stamp='4.930'>
<phase_done stamp='4.930'/>
</phase>
<code_cache total_blobs='1681' nmethods='1272' adapters='322' free_code_cache='247588992'/>
<task_done success='1' nmsize='480' count='4018' backedge_count='4019645' stamp='4.930'/>
</task>
<task compile_id='1282' method='Pathologies selectBranch (II)I' bytes='212' count='1763481' iicount='1763482' decompiles='17' unstable_if_traps='46' overflow_recompiles='29' level='3' stamp='5.135'>
<phase name='setup' stamp='5.135'>
<phase_done stamp='5.135'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1763650'/>
<phase name='buildIR' stamp='5.135'>
<parse method='1250'  stamp='5.135'>
<phase name='parse_hir' stamp='5.135'>
<phase_done stamp='5.135'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='5.135'>
<phase_done stamp='5.135'/>
</phase>
<phase name='gvn' stamp='5.135'>
<phase_done stamp='5.135'/>
</phase>
<phase name='rangeCheckElimination' stamp='5.135'>
<phase_done stamp='5.135'/>
</phase>
<phase name='optimize_null_checks' stamp='5.135'>
<phase_done stamp='5.135'/>
</phase>
<phase_done stamp='5.135'/>
</phase>
<phase name='emit_lir' stamp='5.135'>
<phase name='lirGeneration' stamp='5.135'>
<phase_done stamp='5.135'/>
</phase>
<phase name='linearScan' stamp='5.135'>
<phase_done stamp='5.136'/>
</phase>
<phase_done stamp='5.136'/>
</phase>
<phase name='codeemit' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<phase name='codeinstall' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<code_cache total_blobs='1685' nmethods='1276' adapters='322' free_code_cache='247576960'/>
<task_done success='1' nmsize='2288' count='1764773' stamp='5.136'/>
</task>
<task compile_id='1283' method='Pathologies runBranches (I)I' bytes='27' count='4178' backedge_count='4180651' iicount='4178' decompiles='33' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='5.136'>
<phase name='setup' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='4178'/>
<phase name='buildIR' stamp='5.136'>
<parse method='1250'  stamp='5.136'>
<phase name='parse_hir' stamp='5.136'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1282' compiler='c1' level='3' iicount='1765324'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='5.136'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<phase name='gvn' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<phase name='rangeCheckElimination' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<phase name='optimize_null_checks' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<phase_done stamp='5.136'/>
</phase>
<phase name='emit_lir' stamp='5.136'>
<phase name='lirGeneration' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<phase name='linearScan' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<phase_done stamp='5.136'/>
</phase>
<phase name='codeemit' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<phase name='codeinstall' stamp='5.136'>
<phase_done stamp='5.136'/>
</phase>
<code_cache total_blobs='1686' nmethods='1277' adapters='322' free_code_cache='247575680'/>
<task_done success='1' nmsize='480' count='4179' backedge_count='4181651' stamp='5.136'/>
</task>
<task compile_id='1287' method='Pathologies selectBranch (II)I' bytes='212' count='1769705' iicount='1769706' decompiles='18' unstable_if_traps='49' overflow_recompiles='31' level='3' stamp='5.386'>
<phase name='setup' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' iicount='1769861'/>
<phase name='buildIR' stamp='5.386'>
<parse method='1250'  stamp='5.386'>
<phase name='parse_hir' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='gvn' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='rangeCheckElimination' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='optimize_null_checks' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase_done stamp='5.386'/>
</phase>
<phase name='emit_lir' stamp='5.386'>
<phase name='lirGeneration' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='linearScan' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase_done stamp='5.386'/>
</phase>
<phase name='codeemit' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='codeinstall' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<code_cache total_blobs='1690' nmethods='1281' adapters='322' free_code_cache='247563392'/>
<task_done success='1' nmsize='2288' count='1770716' stamp='5.386'/>
</task>
<task compile_id='1288' method='Pathologies runBranches (I)I' bytes='27' count='4318' backedge_count='4321213' iicount='4318' decompiles='35' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='5.386'>
<phase name='setup' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='4318'/>
<phase name='buildIR' stamp='5.386'>
<parse method='1250'  stamp='5.386'>
<phase name='parse_hir' stamp='5.386'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1287' compiler='c1' level='3' iicount='1771469'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='5.386'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='gvn' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='rangeCheckElimination' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='optimize_null_checks' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase_done stamp='5.386'/>
</phase>
<phase name='emit_lir' stamp='5.386'>
<phase name='lirGeneration' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='linearScan' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase_done stamp='5.386'/>
</phase>
<phase name='codeemit' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<phase name='codeinstall' stamp='5.386'>
<phase_done stamp='5.386'/>
</phase>
<code_cache total_blobs='1691' nmethods='1282' adapters='322' free_code_cache='247562112'/>
<task_done success='1' nmsize='480' count='4319' backedge_count='4322052' stamp='5.386'/>
</task>
<task compile_id='1289' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='4323' backedge_count='4325802' iicount='4323' decompiles='35' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='5.392'>
<phase name='setup' stamp='5.394'>
<phase_done stamp='5.394'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1288' compiler='c1' level='3' iicount='4323'/>
<phase name='buildIR' stamp='5.394'>
<parse method='1250'  stamp='5.394'>
<phase name='parse_hir' stamp='5.394'>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1287' compiler='c1' level='3' iicount='1775616'/>
<call method='1252' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<phase_done stamp='5.394'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='5.394'>
<phase_done stamp='5.394'/>
</phase>
<phase name='gvn' stamp='5.394'>
<phase_done stamp='5.394'/>
</phase>
<phase name='optimize_null_checks' stamp='5.394'>
<phase_done stamp='5.394'/>
</phase>
<phase_done stamp='5.394'/>
</phase>
<phase name='emit_lir' stamp='5.394'>
<phase name='lirGeneration' stamp='5.394'>
<phase_done stamp='5.394'/>
</phase>
<phase name='linearScan' stamp='5.394'>
<phase_done stamp='5.394'/>
</phase>
<phase_done stamp='5.394'/>
</phase>
<phase name='codeemit' stamp='5.394'>
<phase_done stamp='5.394'/>
</phase>
<phase name='codeinstall' stamp='5.394'>
<phase_done stamp='5.394'/>
</phase>
<code_cache total_blobs='1692' nmethods='1283' adapters='322' free_code_cache='247560704'/>
<task_done success='1' nmsize='544' count='4323' backedge_count='4325802' stamp='5.394'/>
</task>
<task compile_id='1300' method='java.lang.Enum ordinal ()I' bytes='5' count='609' iicount='609' level='1' stamp='5.678'>
<phase name='setup' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<type id='1112' name='int'/>
<klass id='1249' name='java.lang.Enum' flags='1025'/>
<method id='1250' holder='1249' name='ordinal' return='1112' flags='17' bytes='5' iicount='609'/>
<phase name='buildIR' stamp='5.678'>
<parse method='1250'  stamp='5.678'>
<phase name='parse_hir' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
</parse>
<phase name='optimize_blocks' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<phase name='gvn' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<phase name='rangeCheckElimination' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<phase name='optimize_null_checks' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<phase_done stamp='5.678'/>
</phase>
<phase name='emit_lir' stamp='5.678'>
<phase name='lirGeneration' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<phase name='linearScan' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<phase_done stamp='5.678'/>
</phase>
<phase name='codeemit' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<phase name='codeinstall' stamp='5.678'>
<phase_done stamp='5.678'/>
</phase>
<code_cache total_blobs='1748' nmethods='1337' adapters='324' free_code_cache='247451648'/>
<task_done success='1' nmsize='208' count='609' stamp='5.678'/>
</task>
</compilation_log>
<compilation_log thread='14933'>
<start_compile_thread name='C2 CompilerThread0' thread='14933' process='14911' stamp='0.104'/>
<task compile_id='1191' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1468' backedge_count='1468000' iicount='1468' osr_bci='10' stamp='1.794'>
<type id='1112' name='int'/>
<klass id='1251' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1252' holder='1249' name='sumAreas' return='1112' arguments='1251' flags='8' bytes='40' compile_id='1183' compiler='c1' level='3' iicount='1468'/>
<parse method='1252' uses='1468.000000' osr_bci='10' stamp='1.794'>
<bc code='162' bci='13'/>
<bc code='50' bci='19'/>
<bc code='185' bci='25'/>
<klass id='1254' name='Pathologies$A' flags='24'/>
<klass id='1255' name='Pathologies$B' flags='24'/>
<klass id='1250' name='Pathologies$Shape' flags='1544'/>
<method id='1256' holder='1250' name='getArea' return='1112' flags='1025' bytes='0' iicount='1'/>
<call method='1256' count='1407584' prof_factor='1.000000' virtual='1' inline='1' receiver='1254' receiver_count='351896' receiver2='1255' receiver2_count='351896'/>
<inline_fail reason='virtual call'/>
<virtual_call bci='25'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1568' nmethods='1158' adapters='322' free_code_cache='247877632'/>
<task_done success='1' nmsize='408' count='1478' backedge_count='1478000' stamp='1.795'/>
</task>
<task compile_id='1192' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1477' backedge_count='1477000' iicount='1477' osr_bci='4' stamp='1.795'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1185' compiler='c1' level='3' iicount='1477'/>
<parse method='1250' uses='1477.000000' osr_bci='4' stamp='1.795'>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1180' compiler='c1' level='3' iicount='1477000'/>
<call method='1252' count='1393000' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1393000.000000' stamp='1.795'>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1569' nmethods='1159' adapters='322' free_code_cache='247875840'/>
<task_done success='1' nmsize='600' count='1493' backedge_count='1493000' inlined_bytes='212' stamp='1.799'/>
</task>
<task compile_id='1193' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='1494' backedge_count='1494001' iicount='1494' stamp='1.800'>
<type id='1112' name='int'/>
<klass id='1251' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1252' holder='1249' name='sumAreas' return='1112' arguments='1251' flags='8' bytes='40' compile_id='1183' compiler='c1' level='3' iicount='1494'/>
<parse method='1252' uses='1494.000000' stamp='1.800'>
<bc code='190' bci='5'/>
<bc code='162' bci='13'/>
<bc code='50' bci='19'/>
<bc code='185' bci='25'/>
<klass id='1254' name='Pathologies$A' flags='24'/>
<klass id='1255' name='Pathologies$B' flags='24'/>
<klass id='1250' name='Pathologies$Shape' flags='1544'/>
<method id='1256' holder='1250' name='getArea' return='1112' flags='1025' bytes='0' iicount='1'/>
<call method='1256' count='1433584' prof_factor='1.000000' virtual='1' inline='1' receiver='1254' receiver_count='358396' receiver2='1255' receiver2_count='358396'/>
<inline_fail reason='virtual call'/>
<virtual_call bci='25'/>
<bc code='162' bci='13'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1570' nmethods='1160' adapters='322' free_code_cache='247874688'/>
<task_done success='1' nmsize='248' count='1514' backedge_count='1514004' stamp='1.803'/>
</task>
<task compile_id='1194' method='Pathologies runBranches (I)I' bytes='27' count='1513' backedge_count='1513003' iicount='1513' stamp='1.803'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1185' compiler='c1' level='3' iicount='1513'/>
<parse method='1250' uses='1513.000000' stamp='1.803'>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1180' compiler='c1' level='3' iicount='1513000'/>
<call method='1252' count='1429000' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1429000.000000' stamp='1.803'>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1571' nmethods='1161' adapters='322' free_code_cache='247873280'/>
<task_done success='1' nmsize='472' count='1513' backedge_count='1513003' inlined_bytes='212' stamp='1.808'/>
</task>
<task compile_id='1186' method='Pathologies selectBranch (II)I' bytes='212' count='1513000' iicount='1513000' stamp='1.917'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1180' compiler='c1' level='3' iicount='1513000'/>
<parse method='1250' uses='1513000.000000' stamp='1.917'>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1575' nmethods='1165' adapters='322' free_code_cache='247838848'/>
<task_done success='1' nmsize='120' count='1513000' stamp='1.918'/>
</task>
<task compile_id='1197' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1531' backedge_count='1534003' iicount='1531' decompiles='2' profile_predicate_traps='5' osr_bci='4' stamp='1.957'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='1531'/>
<parse method='1250' uses='1531.000000' osr_bci='4' stamp='1.957'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1196' compiler='c1' level='3' iicount='1533999'/>
<call method='1252' count='1450000' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1450000.000000' stamp='1.957'>
<observe trap='unstable_if' count='1' total='1'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1581' nmethods='1171' adapters='322' free_code_cache='247823488'/>
<task_done success='1' nmsize='888' count='1538' backedge_count='1541003' inlined_bytes='212' stamp='1.965'/>
</task>
<task compile_id='1198' method='Pathologies runBranches (I)I' bytes='27' count='1566' backedge_count='1554484' iicount='1566' decompiles='2' profile_predicate_traps='5' stamp='1.977'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='1566'/>
<parse method='1250' uses='1566.000000' stamp='1.977'>
<observe trap='profile_predicate' count='5' total='5'/>
<bc code='162' bci='8'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1196' compiler='c1' level='3' iicount='1554481'/>
<call method='1252' count='1470482' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1470482.000000' stamp='1.977'>
<observe trap='unstable_if' count='1' total='1'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1584' nmethods='1174' adapters='322' free_code_cache='247815936'/>
<task_done success='1' nmsize='728' count='1571' backedge_count='1557536' inlined_bytes='212' stamp='1.980'/>
</task>
<task compile_id='1200' method='Pathologies selectBranch (II)I' bytes='212' count='1557532' iicount='1557532' decompiles='1' unstable_if_traps='1' stamp='1.980'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1196' compiler='c1' level='3' iicount='1557532'/>
<parse method='1250' uses='1557532.000000' stamp='1.981'>
<observe trap='unstable_if' count='1' total='1'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1585' nmethods='1175' adapters='322' free_code_cache='247815040'/>
<task_done success='1' nmsize='152' count='1557532' stamp='1.981'/>
</task>
<task compile_id='1181' method='Pathologies computeBigCallee (I)I' bytes='426' count='225300' iicount='225300' stamp='2.040'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='computeBigCallee' return='1112' arguments='1112' flags='8' bytes='426' compile_id='1179' compiler='c1' level='2' iicount='225300'/>
<parse method='1250' uses='225300.000000' stamp='2.040'>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1600' nmethods='1190' adapters='322' free_code_cache='247786368'/>
<task_done success='1' nmsize='760' count='226000' stamp='2.041'/>
</task>
<task compile_id='1201' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='2294' backedge_count='229401' iicount='2294' osr_bci='2' stamp='2.052'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callBigCallee' return='1112' arguments='1112' flags='8' bytes='25' compile_id='1189' compiler='c1' level='3' iicount='2294'/>
<parse method='1250' uses='2294.000000' osr_bci='2' stamp='2.052'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeBigCallee' return='1112' arguments='1112' flags='8' bytes='426' compile_id='1181' compiler='c2' level='4' iicount='226000'/>
<call method='1252' count='212956' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='12'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1605' nmethods='1195' adapters='322' free_code_cache='247781248'/>
<task_done success='1' nmsize='232' count='2301' backedge_count='230101' stamp='2.053'/>
</task>
<task compile_id='1202' method='Pathologies callBigCallee (I)I' bytes='25' count='2376' backedge_count='237568' iicount='2376' stamp='2.072'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callBigCallee' return='1112' arguments='1112' flags='8' bytes='25' compile_id='1189' compiler='c1' level='3' iicount='2376'/>
<parse method='1250' uses='2376.000000' stamp='2.072'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeBigCallee' return='1112' arguments='1112' flags='8' bytes='426' compile_id='1181' compiler='c2' level='4' iicount='226000'/>
<call method='1252' count='221156' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='12'/>
<bc code='162' bci='5'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1606' nmethods='1196' adapters='322' free_code_cache='247780352'/>
<task_done success='1' nmsize='168' count='2382' backedge_count='238202' stamp='2.073'/>
</task>
<task compile_id='1204' method='Pathologies runBranches (I)I' bytes='27' count='1572' backedge_count='1559536' iicount='1572' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='2.178'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' iicount='1572'/>
<parse method='1250' uses='1572.000000' stamp='2.178'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1203' compiler='c1' level='3' iicount='1559530'/>
<call method='1252' count='1475532' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1475532.000000' stamp='2.178'>
<observe trap='unstable_if' count='3' total='3'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1608' nmethods='1198' adapters='322' free_code_cache='247774208'/>
<task_done success='1' nmsize='920' count='1622' backedge_count='1609536' inlined_bytes='212' stamp='2.187'/>
</task>
<task compile_id='1205' method='Pathologies selectBranch (II)I' bytes='212' count='1609530' iicount='1609530' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' stamp='2.187'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1203' compiler='c1' level='3' iicount='1609530'/>
<parse method='1250' uses='1609530.000000' stamp='2.187'>
<observe trap='unstable_if' count='3' total='3'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1609' nmethods='1199' adapters='322' free_code_cache='247773312'/>
<task_done success='1' nmsize='152' count='1609530' stamp='2.187'/>
</task>
<task compile_id='1206' method='Pathologies callHuge (I)I' bytes='25' count='3725' backedge_count='37247' iicount='3725' stamp='2.280'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='callHuge' return='1112' arguments='1112' flags='8' bytes='25' compile_id='1199' compiler='c1' level='3' iicount='3725'/>
<parse method='1250' uses='3725.000000' stamp='2.280'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1252' holder='1249' name='computeHuge' return='1112' arguments='1112' flags='8' bytes='8492' iicount='37253'/>
<call method='1252' count='16760' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='12'/>
<bc code='162' bci='5'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1610' nmethods='1200' adapters='322' free_code_cache='247772416'/>
<task_done success='1' nmsize='168' count='3731' backedge_count='37310' stamp='2.281'/>
</task>
<task compile_id='1210' method='Pathologies selectBranch (II)I' bytes='212' count='1615528' iicount='1615528' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' stamp='2.322'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1207' compiler='c1' level='3' iicount='1615528'/>
<parse method='1250' uses='1615528.000000' stamp='2.322'>
<observe trap='unstable_if' count='5' total='5'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1614' nmethods='1204' adapters='322' free_code_cache='247764736'/>
<task_done success='1' nmsize='184' count='1619528' stamp='2.323'/>
</task>
<task compile_id='1211' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1669' backedge_count='1657536' iicount='1669' decompiles='5' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.329'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1209' compiler='c1' level='3' iicount='1669'/>
<parse method='1250' uses='1669.000000' osr_bci='4' stamp='2.329'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1210' compiler='c2' level='4' iicount='1619528'/>
<call method='1252' count='1573531' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1573531.000000' stamp='2.329'>
<observe trap='unstable_if' count='5' total='5'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1615' nmethods='1205' adapters='322' free_code_cache='247761536'/>
<task_done success='1' nmsize='1272' count='1770' backedge_count='1758536' inlined_bytes='212' stamp='2.342'/>
</task>
<task compile_id='1212' method='Pathologies runBranches (I)I' bytes='27' count='1783' backedge_count='1771537' iicount='1783' decompiles='5' profile_predicate_traps='5' predicate_traps='1' stamp='2.344'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1209' compiler='c1' level='3' iicount='1783'/>
<parse method='1250' uses='1783.000000' stamp='2.344'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1210' compiler='c2' level='4' iicount='1619528'/>
<call method='1252' count='1687531' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1687531.000000' stamp='2.344'>
<observe trap='unstable_if' count='5' total='5'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1616' nmethods='1206' adapters='322' free_code_cache='247758848'/>
<task_done success='1' nmsize='1080' count='1882' backedge_count='1870550' inlined_bytes='212' stamp='2.358'/>
</task>
<task compile_id='1215' method='Pathologies selectBranch (II)I' bytes='212' count='1625525' iicount='1625525' decompiles='4' unstable_if_traps='8' overflow_recompiles='4' stamp='2.475'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1213' compiler='c1' level='3' iicount='1625525'/>
<parse method='1250' uses='1625525.000000' stamp='2.475'>
<observe trap='unstable_if' count='8' total='8'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1619' nmethods='1209' adapters='322' free_code_cache='247752576'/>
<task_done success='1' nmsize='184' count='1629525' stamp='2.475'/>
</task>
<task compile_id='1216' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1930' backedge_count='1919550' iicount='1930' decompiles='7' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.483'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1214' compiler='c1' level='3' iicount='1930'/>
<parse method='1250' uses='1930.000000' osr_bci='4' stamp='2.483'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1215' compiler='c2' level='4' iicount='1629525'/>
<call method='1252' count='1835529' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1835529.000000' stamp='2.483'>
<observe trap='unstable_if' count='8' total='8'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1620' nmethods='1210' adapters='322' free_code_cache='247749120'/>
<task_done success='1' nmsize='1336' count='1970' backedge_count='1959550' inlined_bytes='212' stamp='2.493'/>
</task>
<task compile_id='1217' method='Pathologies runBranches (I)I' bytes='27' count='1988' backedge_count='1977553' iicount='1988' decompiles='7' profile_predicate_traps='5' predicate_traps='1' stamp='2.496'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1214' compiler='c1' level='3' iicount='1988'/>
<parse method='1250' uses='1988.000000' stamp='2.496'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1215' compiler='c2' level='4' iicount='1629525'/>
<call method='1252' count='1893529' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1893529.000000' stamp='2.496'>
<observe trap='unstable_if' count='8' total='8'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1621' nmethods='1211' adapters='322' free_code_cache='247746176'/>
<task_done success='1' nmsize='1112' count='2032' backedge_count='2021558' inlined_bytes='212' stamp='2.508'/>
</task>
<task compile_id='1220' method='Pathologies selectBranch (II)I' bytes='212' count='1636522' iicount='1636522' decompiles='5' unstable_if_traps='11' overflow_recompiles='6' stamp='2.669'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1218' compiler='c1' level='3' iicount='1636522'/>
<parse method='1250' uses='1636522.000000' stamp='2.669'>
<observe trap='unstable_if' count='11' total='11'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1624' nmethods='1214' adapters='322' free_code_cache='247739904'/>
<task_done success='1' nmsize='184' count='1640522' stamp='2.669'/>
</task>
<task compile_id='1221' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2076' backedge_count='2066558' iicount='2076' decompiles='9' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.677'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1219' compiler='c1' level='3' iicount='2076'/>
<parse method='1250' uses='2076.000000' osr_bci='4' stamp='2.677'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1220' compiler='c2' level='4' iicount='1640522'/>
<call method='1252' count='1982527' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='1982527.000000' stamp='2.677'>
<observe trap='unstable_if' count='11' total='11'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1625' nmethods='1215' adapters='322' free_code_cache='247736320'/>
<task_done success='1' nmsize='1368' count='2160' backedge_count='2150558' inlined_bytes='212' stamp='2.692'/>
</task>
<task compile_id='1222' method='Pathologies runBranches (I)I' bytes='27' count='2167' backedge_count='2156576' iicount='2167' decompiles='9' profile_predicate_traps='5' predicate_traps='1' stamp='2.695'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1219' compiler='c1' level='3' iicount='2167'/>
<parse method='1250' uses='2167.000000' stamp='2.695'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1220' compiler='c2' level='4' iicount='1640522'/>
<call method='1252' count='2073527' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2073527.000000' stamp='2.695'>
<observe trap='unstable_if' count='11' total='11'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1626' nmethods='1216' adapters='322' free_code_cache='247733376'/>
<task_done success='1' nmsize='1080' count='2200' backedge_count='2190563' inlined_bytes='212' stamp='2.703'/>
</task>
<task compile_id='1225' method='Pathologies selectBranch (II)I' bytes='212' count='1656519' iicount='1656519' decompiles='6' unstable_if_traps='14' overflow_recompiles='8' stamp='2.824'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1223' compiler='c1' level='3' iicount='1656519'/>
<parse method='1250' uses='1656519.000000' stamp='2.824'>
<observe trap='unstable_if' count='14' total='14'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1629' nmethods='1219' adapters='322' free_code_cache='247726976'/>
<task_done success='1' nmsize='216' count='1656519' stamp='2.825'/>
</task>
<task compile_id='1226' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2247' backedge_count='2238496' iicount='2247' decompiles='11' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.829'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1224' compiler='c1' level='3' iicount='2247'/>
<parse method='1250' uses='2247.000000' osr_bci='4' stamp='2.829'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1225' compiler='c2' level='4' iicount='1656519'/>
<call method='1252' count='2154458' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2154458.000000' stamp='2.829'>
<observe trap='unstable_if' count='14' total='14'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1630' nmethods='1220' adapters='322' free_code_cache='247723008'/>
<task_done success='1' nmsize='1464' count='2321' backedge_count='2312563' inlined_bytes='212' stamp='2.852'/>
</task>
<task compile_id='1227' method='Pathologies runBranches (I)I' bytes='27' count='2329' backedge_count='2320416' iicount='2329' decompiles='11' profile_predicate_traps='5' predicate_traps='1' stamp='2.854'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1224' compiler='c1' level='3' iicount='2329'/>
<parse method='1250' uses='2329.000000' stamp='2.854'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1225' compiler='c2' level='4' iicount='1656519'/>
<call method='1252' count='2236378' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2236378.000000' stamp='2.854'>
<observe trap='unstable_if' count='14' total='14'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1631' nmethods='1221' adapters='322' free_code_cache='247719808'/>
<task_done success='1' nmsize='1176' count='2372' backedge_count='2363569' inlined_bytes='212' stamp='2.867'/>
</task>
<task compile_id='1230' method='Pathologies selectBranch (II)I' bytes='212' count='1662976' iicount='1662976' decompiles='7' unstable_if_traps='17' overflow_recompiles='10' stamp='3.008'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1228' compiler='c1' level='3' iicount='1662976'/>
<parse method='1250' uses='1662976.000000' stamp='3.008'>
<observe trap='unstable_if' count='17' total='17'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1634' nmethods='1224' adapters='322' free_code_cache='247713408'/>
<task_done success='1' nmsize='216' count='1662976' stamp='3.009'/>
</task>
<task compile_id='1231' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2418' backedge_count='2410528' iicount='2418' decompiles='13' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.015'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1229' compiler='c1' level='3' iicount='2418'/>
<parse method='1250' uses='2418.000000' osr_bci='4' stamp='3.015'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1230' compiler='c2' level='4' iicount='1662976'/>
<call method='1252' count='2326482' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2326482.000000' stamp='3.015'>
<observe trap='unstable_if' count='17' total='17'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1635' nmethods='1225' adapters='322' free_code_cache='247709440'/>
<task_done success='1' nmsize='1432' count='2457' backedge_count='2449569' inlined_bytes='212' stamp='3.028'/>
</task>
<task compile_id='1232' method='Pathologies runBranches (I)I' bytes='27' count='2491' backedge_count='2483573' iicount='2491' decompiles='13' profile_predicate_traps='5' predicate_traps='1' stamp='3.032'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1229' compiler='c1' level='3' iicount='2491'/>
<parse method='1250' uses='2491.000000' stamp='3.032'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1230' compiler='c2' level='4' iicount='1662976'/>
<call method='1252' count='2399523' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2399523.000000' stamp='3.032'>
<observe trap='unstable_if' count='17' total='17'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1636' nmethods='1226' adapters='322' free_code_cache='247706240'/>
<task_done success='1' nmsize='1080' count='2540' backedge_count='2532579' inlined_bytes='212' stamp='3.044'/>
</task>
<task compile_id='1235' method='Pathologies selectBranch (II)I' bytes='212' count='1669120' iicount='1669120' decompiles='8' unstable_if_traps='20' overflow_recompiles='12' stamp='3.189'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1233' compiler='c1' level='3' iicount='1669120'/>
<parse method='1250' uses='1669120.000000' stamp='3.189'>
<observe trap='unstable_if' count='20' total='20'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1639' nmethods='1229' adapters='322' free_code_cache='247699712'/>
<task_done success='1' nmsize='248' count='1669120' stamp='3.190'/>
</task>
<task compile_id='1236' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2581' backedge_count='2574368' iicount='2581' decompiles='15' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.198'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1234' compiler='c1' level='3' iicount='2581'/>
<parse method='1250' uses='2581.000000' osr_bci='4' stamp='3.198'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1235' compiler='c2' level='4' iicount='1669120'/>
<call method='1252' count='2490310' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2490310.000000' stamp='3.198'>
<observe trap='unstable_if' count='20' total='20'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1640' nmethods='1230' adapters='322' free_code_cache='247695488'/>
<task_done success='1' nmsize='1496' count='2654' backedge_count='2647579' inlined_bytes='212' stamp='3.224'/>
</task>
<task compile_id='1237' method='Pathologies runBranches (I)I' bytes='27' count='2655' backedge_count='2648096' iicount='2655' decompiles='15' profile_predicate_traps='5' predicate_traps='1' stamp='3.225'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1234' compiler='c1' level='3' iicount='2655'/>
<parse method='1250' uses='2655.000000' stamp='3.225'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1235' compiler='c2' level='4' iicount='1669120'/>
<call method='1252' count='2564115' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2564115.000000' stamp='3.225'>
<observe trap='unstable_if' count='20' total='20'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1641' nmethods='1231' adapters='322' free_code_cache='247692032'/>
<task_done success='1' nmsize='1144' count='2724' backedge_count='2717588' inlined_bytes='212' stamp='3.239'/>
</task>
<task compile_id='1242' method='Pathologies selectBranch (II)I' bytes='212' count='1676117' iicount='1676117' decompiles='9' unstable_if_traps='23' overflow_recompiles='14' stamp='3.369'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1240' compiler='c1' level='3' iicount='1676117'/>
<parse method='1250' uses='1676117.000000' stamp='3.369'>
<observe trap='unstable_if' count='23' total='23'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1646' nmethods='1236' adapters='322' free_code_cache='247683968'/>
<task_done success='1' nmsize='248' count='1681117' stamp='3.369'/>
</task>
<task compile_id='1243' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2769' backedge_count='2763588' iicount='2769' decompiles='17' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.374'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1241' compiler='c1' level='3' iicount='2769'/>
<parse method='1250' uses='2769.000000' osr_bci='4' stamp='3.374'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1242' compiler='c2' level='4' iicount='1681117'/>
<call method='1252' count='2679519' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2679519.000000' stamp='3.375'>
<observe trap='unstable_if' count='23' total='23'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1647' nmethods='1237' adapters='322' free_code_cache='247679616'/>
<task_done success='1' nmsize='1464' count='2827' backedge_count='2821588' inlined_bytes='212' stamp='3.385'/>
</task>
<task compile_id='1244' method='Pathologies runBranches (I)I' bytes='27' count='2834' backedge_count='2828320' iicount='2834' decompiles='17' profile_predicate_traps='5' predicate_traps='1' stamp='3.386'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1241' compiler='c1' level='3' iicount='2834'/>
<parse method='1250' uses='2834.000000' stamp='3.386'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1242' compiler='c2' level='4' iicount='1681117'/>
<call method='1252' count='2744519' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2744519.000000' stamp='3.386'>
<observe trap='unstable_if' count='23' total='23'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='2' success='1'/>
<code_cache total_blobs='1648' nmethods='1238' adapters='322' free_code_cache='247675904'/>
<task_done success='1' nmsize='1304' count='2892' backedge_count='2886596' inlined_bytes='212' stamp='3.400'/>
</task>
<task compile_id='1247' method='Pathologies selectBranch (II)I' bytes='212' count='1687114' iicount='1687114' decompiles='10' unstable_if_traps='26' overflow_recompiles='16' stamp='3.544'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1245' compiler='c1' level='3' iicount='1687114'/>
<parse method='1250' uses='1687114.000000' stamp='3.544'>
<observe trap='unstable_if' count='26' total='26'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1651' nmethods='1241' adapters='322' free_code_cache='247669248'/>
<task_done success='1' nmsize='248' count='1693114' stamp='3.545'/>
</task>
<task compile_id='1248' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2940' backedge_count='2935596' iicount='2940' decompiles='19' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.550'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1246' compiler='c1' level='3' iicount='2940'/>
<parse method='1250' uses='2940.000000' osr_bci='4' stamp='3.550'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1247' compiler='c2' level='4' iicount='1693114'/>
<call method='1252' count='2851517' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2851517.000000' stamp='3.550'>
<observe trap='unstable_if' count='26' total='26'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1652' nmethods='1242' adapters='322' free_code_cache='247664640'/>
<task_done success='1' nmsize='1528' count='3045' backedge_count='3040596' inlined_bytes='212' stamp='3.565'/>
</task>
<task compile_id='1249' method='Pathologies runBranches (I)I' bytes='27' count='3057' backedge_count='3052598' iicount='3057' decompiles='19' profile_predicate_traps='5' predicate_traps='1' stamp='3.568'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1246' compiler='c1' level='3' iicount='3057'/>
<parse method='1250' uses='3057.000000' stamp='3.568'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1247' compiler='c2' level='4' iicount='1693114'/>
<call method='1252' count='2968517' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='2968517.000000' stamp='3.568'>
<observe trap='unstable_if' count='26' total='26'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='2' success='1'/>
<code_cache total_blobs='1653' nmethods='1243' adapters='322' free_code_cache='247660800'/>
<task_done success='1' nmsize='1336' count='3123' backedge_count='3118606' inlined_bytes='212' stamp='3.587'/>
</task>
<task compile_id='1252' method='Pathologies selectBranch (II)I' bytes='212' count='1701159' iicount='1701159' decompiles='11' unstable_if_traps='29' overflow_recompiles='18' stamp='3.714'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1250' compiler='c1' level='2' iicount='1702111'/>
<parse method='1250' uses='1702111.000000' stamp='3.714'>
<observe trap='unstable_if' count='29' total='29'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1656' nmethods='1246' adapters='322' free_code_cache='247655040'/>
<task_done success='1' nmsize='280' count='1708111' stamp='3.715'/>
</task>
<task compile_id='1253' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3168' backedge_count='3164606' iicount='3168' decompiles='21' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.718'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1251' compiler='c1' level='3' iicount='3168'/>
<parse method='1250' uses='3168.000000' osr_bci='4' stamp='3.719'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1252' compiler='c2' level='4' iicount='1708111'/>
<call method='1252' count='3080515' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3080515.000000' stamp='3.719'>
<observe trap='unstable_if' count='29' total='29'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1657' nmethods='1247' adapters='322' free_code_cache='247650176'/>
<task_done success='1' nmsize='1656' count='3315' backedge_count='3311606' inlined_bytes='212' stamp='3.738'/>
</task>
<task compile_id='1254' method='Pathologies runBranches (I)I' bytes='27' count='3324' backedge_count='3320608' iicount='3324' decompiles='21' profile_predicate_traps='5' predicate_traps='1' stamp='3.739'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1251' compiler='c1' level='3' iicount='3325'/>
<parse method='1250' uses='3325.000000' stamp='3.739'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1252' compiler='c2' level='4' iicount='1708111'/>
<call method='1252' count='3237515' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3237515.000000' stamp='3.739'>
<observe trap='unstable_if' count='29' total='29'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='4' success='1'/>
<code_cache total_blobs='1658' nmethods='1248' adapters='322' free_code_cache='247646080'/>
<task_done success='1' nmsize='1464' count='3437' backedge_count='3433621' inlined_bytes='212' stamp='3.755'/>
</task>
<task compile_id='1257' method='Pathologies selectBranch (II)I' bytes='212' count='1715348' iicount='1715348' decompiles='12' unstable_if_traps='32' overflow_recompiles='20' stamp='3.924'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1255' compiler='c1' level='2' iicount='1715348'/>
<parse method='1250' uses='1715348.000000' stamp='3.924'>
<observe trap='unstable_if' count='32' total='32'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1661' nmethods='1251' adapters='322' free_code_cache='247640320'/>
<task_done success='1' nmsize='280' count='1715348' stamp='3.925'/>
</task>
<task compile_id='1258' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3478' backedge_count='3475621' iicount='3478' decompiles='23' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.936'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1256' compiler='c1' level='3' iicount='3478'/>
<parse method='1250' uses='3478.000000' osr_bci='4' stamp='3.936'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1257' compiler='c2' level='4' iicount='1715348'/>
<call method='1252' count='3391513' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3391513.000000' stamp='3.936'>
<observe trap='unstable_if' count='32' total='32'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1662' nmethods='1252' adapters='322' free_code_cache='247635328'/>
<task_done success='1' nmsize='1656' count='3535' backedge_count='3532621' inlined_bytes='212' stamp='3.964'/>
</task>
<task compile_id='1259' method='Pathologies runBranches (I)I' bytes='27' count='3551' backedge_count='3548623' iicount='3551' decompiles='23' profile_predicate_traps='5' predicate_traps='1' stamp='3.972'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1256' compiler='c1' level='3' iicount='3551'/>
<parse method='1250' uses='3551.000000' stamp='3.972'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1257' compiler='c2' level='4' iicount='1715348'/>
<call method='1252' count='3464513' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3464513.000000' stamp='3.972'>
<observe trap='unstable_if' count='32' total='32'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='4' success='1'/>
<code_cache total_blobs='1663' nmethods='1253' adapters='322' free_code_cache='247631104'/>
<task_done success='1' nmsize='1496' count='3607' backedge_count='3604630' inlined_bytes='212' stamp='4.002'/>
</task>
<task compile_id='1263' method='Pathologies selectBranch (II)I' bytes='212' count='1726336' iicount='1726336' decompiles='13' unstable_if_traps='35' overflow_recompiles='22' stamp='4.232'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1260' compiler='c1' level='3' iicount='1726336'/>
<parse method='1250' uses='1726336.000000' stamp='4.232'>
<observe trap='unstable_if' count='35' total='35'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1667' nmethods='1257' adapters='322' free_code_cache='247622912'/>
<task_done success='1' nmsize='312' count='1726336' stamp='4.233'/>
</task>
<task compile_id='1264' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3649' backedge_count='3647630' iicount='3649' decompiles='25' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='4.241'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1261' compiler='c1' level='3' iicount='3649'/>
<parse method='1250' uses='3649.000000' osr_bci='4' stamp='4.241'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1263' compiler='c2' level='4' iicount='1726336'/>
<call method='1252' count='3563511' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3563511.000000' stamp='4.241'>
<observe trap='unstable_if' count='35' total='35'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1668' nmethods='1258' adapters='322' free_code_cache='247617792'/>
<task_done success='1' nmsize='1688' count='3722' backedge_count='3720630' inlined_bytes='212' stamp='4.271'/>
</task>
<task compile_id='1265' method='Pathologies runBranches (I)I' bytes='27' count='3726' backedge_count='3724631' iicount='3726' decompiles='25' profile_predicate_traps='5' predicate_traps='1' stamp='4.274'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1261' compiler='c1' level='3' iicount='3726'/>
<parse method='1250' uses='3726.000000' stamp='4.275'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1263' compiler='c2' level='4' iicount='1726336'/>
<call method='1252' count='3640511' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3640511.000000' stamp='4.275'>
<observe trap='unstable_if' count='35' total='35'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1669' nmethods='1259' adapters='322' free_code_cache='247614976'/>
<task_done success='1' nmsize='952' count='3767' backedge_count='3765636' inlined_bytes='212' stamp='4.293'/>
</task>
<task compile_id='1268' method='Pathologies selectBranch (II)I' bytes='212' count='1733333' iicount='1733333' decompiles='14' unstable_if_traps='38' overflow_recompiles='24' stamp='4.453'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1266' compiler='c1' level='3' iicount='1733333'/>
<parse method='1250' uses='1733333.000000' stamp='4.453'>
<observe trap='unstable_if' count='38' total='38'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1672' nmethods='1262' adapters='322' free_code_cache='247608064'/>
<task_done success='1' nmsize='344' count='1743333' stamp='4.457'/>
</task>
<task compile_id='1269' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3812' backedge_count='3811360' iicount='3812' decompiles='27' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='4.461'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1267' compiler='c1' level='3' iicount='3812'/>
<parse method='1250' uses='3812.000000' osr_bci='4' stamp='4.461'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1268' compiler='c2' level='4' iicount='1743333'/>
<call method='1252' count='3727233' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3727233.000000' stamp='4.461'>
<observe trap='unstable_if' count='38' total='38'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1673' nmethods='1263' adapters='322' free_code_cache='247604864'/>
<task_done success='1' nmsize='1112' count='3872' backedge_count='3871636' inlined_bytes='212' stamp='4.477'/>
</task>
<task compile_id='1270' method='Pathologies runBranches (I)I' bytes='27' count='3878' backedge_count='3876896' iicount='3878' decompiles='27' profile_predicate_traps='5' predicate_traps='1' stamp='4.478'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1267' compiler='c1' level='3' iicount='3878'/>
<parse method='1250' uses='3878.000000' stamp='4.478'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1268' compiler='c2' level='4' iicount='1743333'/>
<call method='1252' count='3792769' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3792769.000000' stamp='4.478'>
<observe trap='unstable_if' count='38' total='38'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1674' nmethods='1264' adapters='322' free_code_cache='247602048'/>
<task_done success='1' nmsize='984' count='3894' backedge_count='3893639' inlined_bytes='212' stamp='4.493'/>
</task>
<task compile_id='1274' method='Pathologies selectBranch (II)I' bytes='212' count='1750330' iicount='1750330' decompiles='15' unstable_if_traps='41' overflow_recompiles='26' stamp='4.696'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1271' compiler='c1' level='3' iicount='1750330'/>
<parse method='1250' uses='1750330.000000' stamp='4.696'>
<observe trap='unstable_if' count='41' total='41'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1678' nmethods='1268' adapters='322' free_code_cache='247593728'/>
<task_done success='1' nmsize='344' count='1750330' stamp='4.697'/>
</task>
<task compile_id='1275' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3958' backedge_count='3958639' iicount='3958' decompiles='29' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='4.719'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1272' compiler='c1' level='3' iicount='3958'/>
<parse method='1250' uses='3958.000000' osr_bci='4' stamp='4.719'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1274' compiler='c2' level='4' iicount='1750330'/>
<call method='1252' count='3874507' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3874507.000000' stamp='4.719'>
<observe trap='unstable_if' count='41' total='41'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1679' nmethods='1269' adapters='322' free_code_cache='247590400'/>
<task_done success='1' nmsize='1176' count='4002' backedge_count='4002643' inlined_bytes='212' stamp='4.740'/>
</task>
<task compile_id='1276' method='Pathologies runBranches (I)I' bytes='27' count='4002' backedge_count='4002643' iicount='4002' decompiles='29' profile_predicate_traps='5' predicate_traps='1' stamp='4.740'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1272' compiler='c1' level='3' iicount='4002'/>
<parse method='1250' uses='4002.000000' stamp='4.740'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1274' compiler='c2' level='4' iicount='1750330'/>
<call method='1252' count='3918507' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='3918507.000000' stamp='4.740'>
<observe trap='unstable_if' count='41' total='41'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1680' nmethods='1270' adapters='322' free_code_cache='247587456'/>
<task_done success='1' nmsize='984' count='4016' backedge_count='4016645' inlined_bytes='212' stamp='4.751'/>
</task>
<task compile_id='1279' method='Pathologies selectBranch (II)I' bytes='212' count='1763327' iicount='1763327' decompiles='16' unstable_if_traps='44' overflow_recompiles='28' stamp='4.933'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1277' compiler='c1' level='3' iicount='1763327'/>
<parse method='1250' uses='1763327.000000' stamp='4.933'>
<observe trap='unstable_if' count='44' total='44'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1683' nmethods='1273' adapters='322' free_code_cache='247580416'/>
<task_done success='1' nmsize='376' count='1763327' stamp='4.934'/>
</task>
<task compile_id='1280' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='4094' backedge_count='4095645' iicount='4094' decompiles='31' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='4.949'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1278' compiler='c1' level='3' iicount='4094'/>
<parse method='1250' uses='4094.000000' osr_bci='4' stamp='4.949'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1279' compiler='c2' level='4' iicount='1763327'/>
<call method='1252' count='4011505' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='4011505.000000' stamp='4.949'>
<observe trap='unstable_if' count='44' total='44'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1684' nmethods='1274' adapters='322' free_code_cache='247577088'/>
<task_done success='1' nmsize='1144' count='4124' backedge_count='4125645' inlined_bytes='212' stamp='4.964'/>
</task>
<task compile_id='1281' method='Pathologies runBranches (I)I' bytes='27' count='4138' backedge_count='4139040' iicount='4138' decompiles='31' profile_predicate_traps='5' predicate_traps='1' stamp='4.970'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1278' compiler='c1' level='3' iicount='4138'/>
<parse method='1250' uses='4138.000000' stamp='4.970'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1279' compiler='c2' level='4' iicount='1763327'/>
<call method='1252' count='4054899' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='4054899.000000' stamp='4.970'>
<observe trap='unstable_if' count='44' total='44'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1685' nmethods='1275' adapters='322' free_code_cache='247574144'/>
<task_done success='1' nmsize='1016' count='4177' backedge_count='4178651' inlined_bytes='212' stamp='4.988'/>
</task>
<task compile_id='1284' method='Pathologies selectBranch (II)I' bytes='212' count='1769472' iicount='1769472' decompiles='17' unstable_if_traps='47' overflow_recompiles='30' stamp='5.137'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1282' compiler='c1' level='3' iicount='1769472'/>
<parse method='1250' uses='1769472.000000' stamp='5.137'>
<observe trap='unstable_if' count='47' total='47'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1688' nmethods='1278' adapters='322' free_code_cache='247567104'/>
<task_done success='1' nmsize='376' count='1769472' stamp='5.138'/>
</task>
<task compile_id='1285' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='4219' backedge_count='4221651' iicount='4219' decompiles='33' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='5.148'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1283' compiler='c1' level='3' iicount='4219'/>
<parse method='1250' uses='4219.000000' osr_bci='4' stamp='5.148'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1284' compiler='c2' level='4' iicount='1769472'/>
<call method='1252' count='4137503' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='4137503.000000' stamp='5.148'>
<observe trap='unstable_if' count='47' total='47'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1689' nmethods='1279' adapters='322' free_code_cache='247563648'/>
<task_done success='1' nmsize='1176' count='4282' backedge_count='4284651' inlined_bytes='212' stamp='5.166'/>
</task>
<task compile_id='1286' method='Pathologies runBranches (I)I' bytes='27' count='4284' backedge_count='4286496' iicount='4284' decompiles='33' profile_predicate_traps='5' predicate_traps='1' stamp='5.168'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1283' compiler='c1' level='3' iicount='4284'/>
<parse method='1250' uses='4284.000000' stamp='5.168'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1284' compiler='c2' level='4' iicount='1769472'/>
<call method='1252' count='4202348' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='4202348.000000' stamp='5.168'>
<observe trap='unstable_if' count='47' total='47'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1690' nmethods='1280' adapters='322' free_code_cache='247560576'/>
<task_done success='1' nmsize='1016' count='4317' backedge_count='4319264' inlined_bytes='212' stamp='5.180'/>
</task>
<task compile_id='1290' method='Pathologies selectBranch (II)I' bytes='212' count='1776469' iicount='1776469' decompiles='18' unstable_if_traps='50' overflow_recompiles='32' stamp='5.394'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1287' compiler='c1' level='3' iicount='1776469'/>
<parse method='1250' uses='1776469.000000' stamp='5.394'>
<observe trap='unstable_if' count='50' total='50'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
<bc code='160' bci='202'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1694' nmethods='1284' adapters='322' free_code_cache='247552000'/>
<task_done success='1' nmsize='408' count='1787469' stamp='5.396'/>
</task>
<task compile_id='1291' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='4365' backedge_count='4368656' iicount='4365' decompiles='35' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='5.408'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1288' compiler='c1' level='3' iicount='4365'/>
<parse method='1250' uses='4365.000000' osr_bci='4' stamp='5.408'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1290' compiler='c2' level='4' iicount='1787469'/>
<call method='1252' count='4284501' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='4284501.000000' stamp='5.408'>
<observe trap='unstable_if' count='50' total='50'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
<bc code='160' bci='202'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1695' nmethods='1285' adapters='322' free_code_cache='247548544'/>
<task_done success='1' nmsize='1208' count='4397' backedge_count='4400656' inlined_bytes='212' stamp='5.415'/>
</task>
<task compile_id='1292' method='Pathologies runBranches (I)I' bytes='27' count='4420' backedge_count='4423659' iicount='4420' decompiles='35' profile_predicate_traps='5' predicate_traps='1' stamp='5.424'>
<type id='1112' name='int'/>
<klass id='1249' name='Pathologies' flags='1'/>
<method id='1250' holder='1249' name='runBranches' return='1112' arguments='1112' flags='8' bytes='27' compile_id='1288' compiler='c1' level='3' iicount='4420'/>
<parse method='1250' uses='4420.000000' stamp='5.424'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1252' holder='1249' name='selectBranch' return='1112' arguments='1112 1112' flags='8' bytes='212' compile_id='1290' compiler='c2' level='4' iicount='1787469'/>
<call method='1252' count='4339501' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1252' uses='4339501.000000' stamp='5.424'>
<observe trap='unstable_if' count='50' total='50'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
<bc code='160' bci='202'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1696' nmethods='1286' adapters='322' free_code_cache='247545472'/>
<task_done success='1' nmsize='1048' count='4480' backedge_count='4483667' inlined_bytes='212' stamp='5.449'/>
</task>
<fragment>
<![CDATA[
<task compile_id='1309' method='jdk.internal.org.objectweb.asm.SymbolTable addConstantClass (Ljava/lang/String;)Ljdk/internal/org/objectweb/asm/Symbol;' bytes='8' count='6048' iicount='6048' stamp='5.655'>
<klass id='1250' name='jdk.internal.org.objectweb.asm.Symbol' flags='1024'/>
<klass id='1253' name='jdk.internal.org.objectweb.asm.SymbolTable$Entry' flags='10'/>
<klass id='1120' name='java.lang.String' flags='17'/>
<klass id='1249' name='jdk.internal.org.objectweb.asm.SymbolTable' flags='16'/>
<method id='1251' holder='1249' name='addConstantClass' return='1250' arguments='1120' flags='0' bytes='8' iicount='6052'/>
<parse method='1251' uses='6052.000000' stamp='5.655'>
<bc code='182' bci='4'/>
<type id='1112' name='int'/>
<method id='1254' holder='1249' name='addConstantUtf8Reference' return='1250' arguments='1112 1120' flags='2' bytes='101' compile_id='907' compiler='c1' level='2' iicount='6431'/>
<call method='1254' count='5765' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='4' exact='0' klass='1249'/>
<parse method='1254' uses='6051.000000' stamp='5.655'>
<bc code='184' bci='2'/>
<method id='1255' holder='1249' name='hash' return='1112' arguments='1112 1120' flags='10' bytes='10' compile_id='896' compiler='c1' level='2' iicount='22597'/>
<call method='1255' count='6065' prof_factor='0.940911' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1255' uses='6051.000000' stamp='5.655'>
<bc code='182' bci='4'/>
<method id='1264' holder='1120' name='hashCode' return='1112' flags='1' bytes='60' compile_id='900' compiler='c1' level='3' iicount='59629'/>
<call method='1264' count='22148' prof_factor='0.267779' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='4' exact='0' klass='1120'/>
<parse method='1264' uses='6051.000000' stamp='5.655'>
<observe trap='unstable_if' count='1' total='1'/>
<bc code='154' bci='6'/>
<bc code='154' bci='13'/>
<bc code='182' bci='17'/>
<type id='1106' name='boolean'/>
<method id='1266' holder='1120' name='isLatin1' return='1106' flags='0' bytes='19' compile_id='898' compiler='c2' level='4' iicount='168982'/>
<call method='1266' count='7782' prof_factor='0.101477' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='17' exact='0' klass='1120'/>
<parse method='1266' uses='794.000000' stamp='5.655'>
<bc code='153' bci='3'/>
<bc code='154' bci='10'/>
</parse>
<bc code='153' bci='20'/>
<bc code='184' bci='27'/>
<klass id='1241' name='[B' flags='1041'/>
<klass id='1269' name='java.lang.StringLatin1' flags='16'/>
<method id='1270' holder='1269' name='hashCode' return='1112' arguments='1241' flags='9' bytes='42' compile_id='923' compiler='c1' level='2' iicount='9003'/>
<call method='1270' count='7782' prof_factor='0.101477' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1270' uses='794.000000' stamp='5.655'>
<bc code='190' bci='5'/>
<bc code='162' bci='13'/>
<bc code='51' bci='19'/>
<bc code='162' bci='13'/>
</parse>
<bc code='154' bci='42'/>
</parse>
</parse>
<bc code='182' bci='8'/>
<method id='1256' holder='1249' name='get' return='1253' arguments='1112' flags='2' bytes='13' compile_id='932' compiler='c2' level='4' iicount='27809'/>
<call method='1256' count='6065' prof_factor='0.940911' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='8' exact='0' klass='1249'/>
<parse method='1256' uses='6051.000000' stamp='5.656'>
<bc code='190' bci='9'/>
<bc code='112' bci='10'/>
</parse>
<bc code='198' bci='15'/>
<bc code='180' bci='20'/>
<bc code='160' bci='24'/>
<bc code='160' bci='33'/>
<bc code='182' bci='42'/>
<klass id='1119' name='java.lang.Object' flags='1'/>
<method id='1262' holder='1120' name='equals' return='1106' arguments='1119' flags='1' bytes='56' compile_id='1085' compiler='c2' level='4' iicount='19917'/>
<call method='1262' count='4806' prof_factor='0.940911' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='42' exact='0' klass='1120'/>
<parse method='1262' uses='4795.000000' stamp='5.656'>
<bc code='166' bci='2'/>
<bc code='153' bci='11'/>
<bc code='153' bci='22'/>
<bc code='160' bci='33'/>
<bc code='184' bci='44'/>
<method id='1278' holder='1269' name='equals' return='1106' arguments='1241 1241' flags='9' bytes='36' compile_id='1086' compiler='c2' level='4' iicount='18263'/>
<call method='1278' count='6293' prof_factor='0.240749' inline='1'/>
<intrinsic id='_equalsL' nodes='32'/>
<bc code='153' bci='47'/>
</parse>
<bc code='153' bci='45'/>
<bc code='198' bci='15'/>
<bc code='182' bci='68'/>
<method id='1258' holder='1249' name='addConstantUtf8' return='1112' arguments='1120' flags='0' bytes='98' compile_id='909' compiler='c1' level='2' iicount='12409'/>
<call method='1258' count='1259' prof_factor='0.940911' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='68' exact='0' klass='1249'/>
<parse method='1258' uses='1256.000000' stamp='5.656'>
<bc code='184' bci='2'/>
<call method='1255' count='11796' prof_factor='0.101217' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1255' uses='1256.000000' stamp='5.656'>
<bc code='182' bci='4'/>
<call method='1264' count='22148' prof_factor='0.055583' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='4' exact='0' klass='1120'/>
<parse method='1264' uses='1256.000000' stamp='5.656'>
<observe trap='unstable_if' count='1' total='2'/>
<bc code='154' bci='6'/>
<bc code='154' bci='13'/>
<bc code='182' bci='17'/>
<call method='1266' count='7782' prof_factor='0.021064' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='17' exact='0' klass='1120'/>
<parse method='1266' uses='165.000000' stamp='5.656'>
<bc code='153' bci='3'/>
<bc code='154' bci='10'/>
</parse>
<bc code='153' bci='20'/>
<bc code='184' bci='27'/>
<call method='1270' count='7782' prof_factor='0.021064' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1270' uses='165.000000' stamp='5.657'>
<bc code='190' bci='5'/>
<bc code='162' bci='13'/>
<bc code='51' bci='19'/>
<bc code='162' bci='13'/>
</parse>
<bc code='154' bci='42'/>
</parse>
</parse>
<bc code='182' bci='8'/>
<call method='1256' count='11796' prof_factor='0.101217' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='8' exact='0' klass='1249'/>
<parse method='1256' uses='1256.000000' stamp='5.657'>
<bc code='190' bci='9'/>
<bc code='112' bci='10'/>
</parse>
<bc code='198' bci='13'/>
<bc code='180' bci='17'/>
<bc code='160' bci='21'/>
<bc code='160' bci='29'/>
<bc code='182' bci='37'/>
<call method='1262' count='6986' prof_factor='0.101217' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='37' exact='0' klass='1120'/>
<parse method='1262' uses='744.000000' stamp='5.657'>
<bc code='166' bci='2'/>
<bc code='153' bci='11'/>
<bc code='153' bci='22'/>
<bc code='160' bci='33'/>
<bc code='184' bci='44'/>
<call method='1278' count='6293' prof_factor='0.037355' inline='1'/>
<intrinsic id='_equalsL' nodes='32'/>
<bc code='153' bci='47'/>
</parse>
<bc code='153' bci='40'/>
<bc code='198' bci='13'/>
<bc code='182' bci='61'/>
<klass id='1257' name='jdk.internal.org.objectweb.asm.ByteVector' flags='1'/>
<method id='1280' holder='1257' name='putByte' return='1257' arguments='1112' flags='1' bytes='39' compile_id='951' compiler='c1' level='2' iicount='7841'/>
<call method='1280' count='4810' prof_factor='0.101217' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='61' exact='0' klass='1257'/>
<parse method='1280' uses='512.000000' stamp='5.657'>
<bc code='190' bci='12'/>
<bc code='164' bci='13'/>
<bc code='182' bci='18'/>
<type id='1114' name='void'/>
<method id='1283' holder='1257' name='enlarge' return='1114' arguments='1112' flags='2' bytes='51' iicount='1012'/>
<call method='1283' count='24' prof_factor='0.065298' inline='1'/>
<inline_fail reason='too big'/>
<predicted_call bci='18' exact='0' klass='1257'/>
<direct_call bci='18'/>
<bc code='84' bci='31'/>
</parse>
<bc code='182' bci='65'/>
<method id='1281' holder='1257' name='putUTF8' return='1257' arguments='1120' flags='1' bytes='144' compile_id='901' compiler='c1' level='2' iicount='2215'/>
<call method='1281' count='4810' prof_factor='0.101217' inline='1'/>
<klass id='1289' name='java.lang.IllegalArgumentException' flags='1'/>
<uncommon_trap method='1281' bci='11' reason='unloaded' action='reinterpret' index='27' debug_id='0' klass='1289'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='65' exact='0' klass='1257'/>
<parse method='1281' uses='512.000000' stamp='5.657'>
<bc code='182' bci='1'/>
<method id='1286' holder='1120' name='length' return='1112' flags='1' bytes='11' compile_id='911' compiler='c2' level='4' iicount='78219'/>
<call method='1286' count='1899' prof_factor='0.231151' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='1' exact='0' klass='1120'/>
<parse method='1286' uses='439.000000' stamp='5.658'>
<bc code='190' bci='4'/>
<bc code='182' bci='6'/>
<type id='1110' name='byte'/>
<method id='1291' holder='1120' name='coder' return='1110' flags='0' bytes='15' compile_id='905' compiler='c2' level='4' iicount='107410'/>
<call method='1291' count='77708' prof_factor='0.005612' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='6' exact='0' klass='1120'/>
<parse method='1291' uses='439.000000' stamp='5.658'>
<bc code='153' bci='3'/>
</parse>
</parse>
<bc code='164' bci='8'/>
<bc code='164' bci='36'/>
<bc code='182' bci='43'/>
<call method='1283' count='186' prof_factor='0.231151' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='43' exact='0' klass='1257'/>
<parse method='1283' uses='43.000000' stamp='5.658'>
<bc code='184' bci='41'/>
<klass id='1125' name='java.lang.System' flags='17'/>
<method id='1285' holder='1125' name='arraycopy' return='1114' arguments='1119 1112 1119 1112 1112' flags='265' bytes='0' compile_id='930' compile_kind='c2n' compiler='' level='0' iicount='256'/>
<call method='1285' count='-1' prof_factor='0.042490' inline='1'/>
<intrinsic id='_arraycopy' nodes='74'/>
</parse>
<bc code='84' bci='63'/>
<bc code='84' bci='72'/>
<bc code='162' bci='79'/>
<bc code='182' bci='85'/>
<type id='1107' name='char'/>
<method id='1287' holder='1120' name='charAt' return='1107' arguments='1112' flags='1' bytes='25' compile_id='899' compiler='c2' level='4' iicount='143529'/>
<call method='1287' count='38840' prof_factor='0.231151' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='85' exact='0' klass='1120'/>
<parse method='1287' uses='8978.000000' stamp='5.658'>
<bc code='182' bci='1'/>
<call method='1266' count='143145' prof_factor='0.062552' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='1' exact='0' klass='1120'/>
<parse method='1266' uses='8978.000000' stamp='5.658'>
<bc code='153' bci='3'/>
<bc code='154' bci='10'/>
</parse>
<bc code='153' bci='4'/>
<bc code='184' bci='12'/>
<method id='1296' holder='1269' name='charAt' return='1107' arguments='1241 1112' flags='9' bytes='28' compile_id='806' compiler='c2' level='4' iicount='143529'/>
<call method='1296' count='143145' prof_factor='0.062552' inline='1'/>
<klass id='1298' name='java.lang.StringIndexOutOfBoundsException' unloaded='1'/>
<uncommon_trap method='1296' bci='10' reason='unloaded' action='reinterpret' index='9' debug_id='0' klass='1298'/>
<inline_success reason='inline (hot)'/>
<parse method='1296' uses='8978.000000' stamp='5.658'>
<bc code='155' bci='1'/>
<bc code='190' bci='6'/>
<bc code='161' bci='7'/>
<bc code='51' bci='21'/>
</parse>
</parse>
<bc code='161' bci='93'/>
<bc code='163' bci='100'/>
<bc code='84' bci='112'/>
<bc code='162' bci='79'/>
</parse>
<bc code='183' bci='88'/>
<method id='1260' holder='1253' name='&lt;init&gt;' return='1114' arguments='1112 1112 1120 1112' flags='0' bytes='17' compile_id='939' compiler='c1' level='2' iicount='7455'/>
<call method='1260' count='4810' prof_factor='0.101217' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1260' uses='512.000000' stamp='5.659'>
<bc code='183' bci='7'/>
<type id='1113' name='long'/>
<method id='1300' holder='1250' name='&lt;init&gt;' return='1114' arguments='1112 1112 1120 1120 1120 1113' flags='0' bytes='38' compile_id='940' compiler='c1' level='2' iicount='6909'/>
<call method='1300' count='6888' prof_factor='0.068679' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1300' uses='512.000000' stamp='5.659'>
<bc code='183' bci='1'/>
<method id='1302' holder='1119' name='&lt;init&gt;' return='1114' flags='1' bytes='1' compile_id='903' compiler='c2' level='4' iicount='190328'/>
<call method='1302' count='6327' prof_factor='0.074106' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1302' uses='512.000000' stamp='5.659'>
</parse>
</parse>
</parse>
<bc code='182' bci='91'/>
<method id='1261' holder='1249' name='put' return='1253' arguments='1253' flags='2' bytes='150' compile_id='938' compiler='c1' level='3' iicount='10373'/>
<call method='1261' count='4810' prof_factor='0.101217' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='91' exact='0' klass='1249'/>
<parse method='1261' uses='512.000000' stamp='5.659'>
<observe trap='unstable_if' count='1' total='3'/>
<bc code='190' bci='8'/>
<bc code='164' bci='13'/>
<bc code='155' bci='41'/>
<bc code='50' bci='50'/>
<bc code='198' bci='55'/>
<bc code='180' bci='60'/>
<bc code='112' bci='64'/>
<bc code='50' bci='80'/>
<bc code='83' bci='90'/>
<bc code='198' bci='55'/>
<bc code='155' bci='41'/>
<bc code='190' bci='128'/>
<bc code='112' bci='129'/>
<bc code='50' bci='137'/>
<bc code='83' bci='148'/>
</parse>
</parse>
<bc code='182' bci='71'/>
<method id='1259' holder='1257' name='put12' return='1257' arguments='1112 1112' flags='16' bytes='64' compile_id='897' compiler='c1' level='2' iicount='7473'/>
<call method='1259' count='1259' prof_factor='0.940911' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='71' exact='0' klass='1257'/>
<parse method='1259' uses='1256.000000' stamp='5.667'>
<bc code='190' bci='12'/>
<bc code='164' bci='13'/>
<bc code='182' bci='18'/>
<call method='1283' count='108' prof_factor='0.168072' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='18' exact='0' klass='1257'/>
<parse method='1283' uses='19.000000' stamp='5.667'>
<bc code='184' bci='41'/>
<call method='1285' count='-1' prof_factor='0.018775' inline='1'/>
<intrinsic id='_arraycopy' nodes='70'/>
</parse>
<bc code='84' bci='35'/>
<bc code='84' bci='47'/>
<bc code='84' bci='56'/>
</parse>
<bc code='183' bci='94'/>
<call method='1260' count='1259' prof_factor='0.940911' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1260' uses='1256.000000' stamp='5.668'>
<bc code='183' bci='7'/>
<call method='1300' count='6888' prof_factor='0.168478' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1300' uses='1256.000000' stamp='5.668'>
<bc code='183' bci='1'/>
<call method='1302' count='6327' prof_factor='0.181792' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1302' uses='1256.000000' stamp='5.668'>
</parse>
</parse>
</parse>
<bc code='182' bci='97'/>
<call method='1261' count='1259' prof_factor='0.940911' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='97' exact='0' klass='1249'/>
<parse method='1261' uses='1256.000000' stamp='5.668'>
<observe trap='unstable_if' count='1' total='4'/>
<bc code='190' bci='8'/>
<bc code='164' bci='13'/>
<bc code='155' bci='41'/>
<bc code='50' bci='50'/>
<bc code='198' bci='55'/>
<bc code='180' bci='60'/>
<bc code='112' bci='64'/>
<bc code='50' bci='80'/>
<bc code='83' bci='90'/>
<bc code='198' bci='55'/>
<bc code='155' bci='41'/>
<bc code='190' bci='128'/>
<bc code='112' bci='129'/>
<bc code='50' bci='137'/>
<bc code='83' bci='148'/>
</parse>
</parse>
</parse>
]]>
</fragment>
</compilation_log>
<hotspot_log_done stamp='5.749'/>
</hotspot_log>
